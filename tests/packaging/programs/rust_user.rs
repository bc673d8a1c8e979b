use knight_core::{Cell, Error, Grid, Size};

fn main() -> Result<(), Error> {
    let grid = Grid::new(&[0, 1, 0, 0, 0, 0, 0, 0, 0], Size::new(3, 3)?)?;
    println!("{:?}", grid.distance(Cell::new(2, 0), Cell::new(2, 2))?);
    Ok(())
}
