using System;
using System.Linq;
using KnightPaths;

// Sends three pieces across one map, and draws each route.
internal static class Demo
{
    private static readonly string[] Map =
    {
        "......##..........",
        "..#...##....###...",
        "..#...##......#...",
        "..#.......##..#...",
        "......#...##......",
        "......#...##...#..",
    };

    private static void Main()
    {
        using (var board = new KnightBoard(Map[0].Length, Map.Length))
        using (var search = new KnightSearch())
        {
            board.Load(string.Concat(Map).Select(tile => (byte)(tile == '#' ? 1 : 0)).ToArray());
            Show("knight", search, board);
            search.SetHorse();
            Show("xiangqi horse", search, board);
            search.SetLeaper(1, 3);
            Show("camel", search, board);
        }
    }

    private static void Show(string piece, KnightSearch search, KnightBoard board)
    {
        var start = new KnightCell(0, 0);
        var route = new KnightCell[board.Width * board.Height];
        int moves = search.Route(board, start, new KnightCell(17, 5), route);
        Console.WriteLine(moves == KnightResult.Unreachable ? $"{piece}: no route" : $"{piece}: {moves} moves");
        for (int y = 0; y < board.Height; y++)
        {
            for (int x = 0; x < board.Width; x++)
            {
                var cell = new KnightCell(x, y);
                int move = Array.IndexOf(route, cell, 0, Math.Max(moves, 0)) + 1;
                Console.Write(cell == start ? "  S" : move > 0 ? $"{move,3}" : $"{Map[y][x],3}");
            }
            Console.WriteLine();
        }
        Console.WriteLine();
    }
}
