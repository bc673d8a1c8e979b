//! The plain search's answers, as lists of numbers.

use crate::cases::{Case, Query};

pub fn answer(Case { board, rules, .. }: &Case, query: &Query) -> Vec<i32> {
    match query {
        Query::Route { from, to, .. } => {
            let (distance, route) = rules.route(board, *from, *to);
            route.into_iter().flat_map(<[i32; 2]>::from).chain([distance]).collect()
        }
        Query::Nearest { from, goals } => {
            let (distance, index) = rules.nearest(board, *from, goals);
            vec![distance, index.map_or(-1, |index| index as i32)]
        }
        Query::FieldFrom(starts) => rules.field_from(board, starts),
        Query::FieldTo(goals) => rules.field_to(board, goals),
        Query::Reach(from) => {
            rules.reach(board, *from).into_iter().flat_map(|((row, col), moves)| [row, col, moves]).collect()
        }
    }
}
