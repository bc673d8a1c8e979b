// The knight library for Unity, Mono and .NET. Copy this one file into a project, beside the native library.
//
// Cells are (x, y), counted from zero, and a grid or a field is indexed by y * width + x. A query writes into the
// caller's spans and makes no garbage. It returns a number of moves or a KnightResult, and throws on a bad argument.

using System;
using System.Runtime.InteropServices;

namespace KnightPaths
{
    /// <summary>What a query returns in place of a number of moves.</summary>
    public static class KnightResult
    {
        /// <summary>No route exists.</summary>
        public const int Unreachable = Native.KNIGHT_UNREACHABLE;

        /// <summary>A move limit is set, and no route exists within it.</summary>
        public const int BeyondLimit = Native.KNIGHT_BEYOND_LIMIT;

        /// <summary>A sliced search needs more steps.</summary>
        public const int Pending = Native.KNIGHT_PENDING;
    }

    /// <summary>Why a call was refused.</summary>
    public enum KnightError
    {
        /// <summary>A required buffer is missing.</summary>
        Null = Native.KNIGHT_ERROR_NULL,

        /// <summary>A size or a stride is unusable, or a buffer is too short.</summary>
        Size = Native.KNIGHT_ERROR_SIZE,

        /// <summary>The board has more than <see cref="int.MaxValue"/> cells.</summary>
        TooLarge = Native.KNIGHT_ERROR_TOO_LARGE,

        /// <summary>A cell is outside the board.</summary>
        OffBoard = Native.KNIGHT_ERROR_OFF_BOARD,

        /// <summary>Another value is unusable.</summary>
        Argument = Native.KNIGHT_ERROR_ARGUMENT,

        /// <summary>Native memory ran out.</summary>
        OutOfMemory = Native.KNIGHT_ERROR_OUT_OF_MEMORY,

        /// <summary>A step came without a begin, or the board changed under it.</summary>
        State = Native.KNIGHT_ERROR_STATE,

        /// <summary>A bug in the library.</summary>
        Internal = Native.KNIGHT_ERROR_INTERNAL,
    }

    /// <summary>A refused call. The board and the search stay usable.</summary>
    public sealed class KnightException : Exception
    {
        internal KnightException(KnightError error, string message) : base(message) => Error = error;

        /// <summary>The kind of fault.</summary>
        public KnightError Error { get; }
    }

    /// <summary>A cell of a board, or an offset between two.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct KnightCell : IEquatable<KnightCell>
    {
        // In the library's order, so that spans cross without a copy.
        private readonly int row;
        private readonly int col;

        /// <summary>The cell in column x and row y.</summary>
        public KnightCell(int x, int y)
        {
            row = y;
            col = x;
        }

        /// <summary>The column.</summary>
        public int X => col;

        /// <summary>The row.</summary>
        public int Y => row;

        /// <summary>Whether two cells are the same.</summary>
        public static bool operator ==(KnightCell left, KnightCell right) => left.Equals(right);

        /// <summary>Whether two cells differ.</summary>
        public static bool operator !=(KnightCell left, KnightCell right) => !left.Equals(right);

#if UNITY_2021_2_OR_NEWER
        /// <summary>Lets a Vector2Int stand wherever a cell is wanted.</summary>
        public static implicit operator KnightCell(UnityEngine.Vector2Int cell) => new KnightCell(cell.x, cell.y);

        /// <summary>Lets a cell stand wherever a Vector2Int is wanted.</summary>
        public static implicit operator UnityEngine.Vector2Int(KnightCell cell) =>
            new UnityEngine.Vector2Int(cell.X, cell.Y);
#endif

        /// <inheritdoc/>
        public bool Equals(KnightCell other) => row == other.row && col == other.col;

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is KnightCell && Equals((KnightCell)obj);

        /// <inheritdoc/>
        public override int GetHashCode() => unchecked((row * 65599) + col);

        /// <inheritdoc/>
        public override string ToString() => $"({col}, {row})";
    }

    /// <summary>One move of a custom piece.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct KnightMove
    {
        private readonly int row;
        private readonly int col;
        private readonly int legRow;
        private readonly int legCol;

        /// <summary>A leap by (x, y) that needs the cell at offset (legX, legY) open. (0, 0) is no leg.</summary>
        public KnightMove(int x, int y, int legX = 0, int legY = 0)
        {
            row = y;
            col = x;
            legRow = legY;
            legCol = legX;
        }

        /// <summary>Where the piece lands, from the cell that it leaves.</summary>
        public KnightCell Offset => new KnightCell(col, row);

        /// <summary>What must be open, from the cell that it leaves.</summary>
        public KnightCell Leg => new KnightCell(legCol, legRow);
    }

    /// <summary>The calls that need no set-up. In a grid, zero is open and any other byte blocks.</summary>
    public static class KnightLibrary
    {
        /// <summary>The version of the loaded library.</summary>
        public static Version Version
        {
            get
            {
                int packed = (int)Native.knight_version();
                return new Version(packed >> 16, (packed >> 8) & 0xFF, packed & 0xFF);
            }
        }

        /// <summary>The instruction set in use, such as "avx2".</summary>
        public static string KernelName => Marshal.PtrToStringAnsi(Native.knight_kernel_name());

        /// <summary>A knight's moves across an offset on an endless open board.</summary>
        public static int OpenDistance(int x, int y) => Native.knight_open_distance(y, x);

        /// <summary>A knight's fewest moves, or <see cref="KnightResult.Unreachable"/>.</summary>
        public static int ShortestPath(
            ReadOnlySpan<byte> grid, int width, int height, KnightCell from, KnightCell to) =>
            Call.Check(Native.knight_shortest_path(
                ref Call.Grid(grid, width, height, width), height, width, from.Y, from.X, to.Y, to.X));

        /// <summary>The same, and writes as many of the landing cells as fit in the route.</summary>
        public static int ShortestRoute(
            ReadOnlySpan<byte> grid, int width, int height, KnightCell from, KnightCell to, Span<KnightCell> route) =>
            Call.Check(Native.knight_shortest_route(
                ref Call.Grid(grid, width, height, width), height, width, from.Y, from.X, to.Y, to.X,
                ref MemoryMarshal.GetReference(route), route.Length));
    }

    /// <summary>The obstacles. Many threads may query a board at once, while none changes it.</summary>
    public sealed class KnightBoard : SafeHandle
    {
        /// <summary>A board with every cell open.</summary>
        public KnightBoard(int width, int height) : base(IntPtr.Zero, true)
        {
            Call.Check(Native.knight_board_new(height, width, IntPtr.Zero, out handle));
        }

        /// <summary>The number of columns.</summary>
        public int Width => Call.Check(Native.knight_board_cols(this));

        /// <summary>The number of rows.</summary>
        public int Height => Call.Check(Native.knight_board_rows(this));

        /// <inheritdoc/>
        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Whether a cell is blocked.</summary>
        public bool this[int x, int y]
        {
            get => Call.Check(Native.knight_board_get(this, y, x)) != 0;
            set => Call.Check(Native.knight_board_set(this, y, x, value ? 1 : 0));
        }

        /// <summary>Reads tiles[y * Width + x]. Any tile but zero blocks.</summary>
        public void Load(ReadOnlySpan<byte> tiles) => Load(tiles, Width);

        /// <summary>Reads tiles[y * stride + x]. With 256 blocks, a tile blocks unless blocks[tile] is zero.</summary>
        public void Load(ReadOnlySpan<byte> tiles, int stride, ReadOnlySpan<byte> blocks = default)
        {
            Call.Require(stride >= Width, "the stride is less than the width");
            Call.Require(blocks.IsEmpty || blocks.Length == 256, "the table of blocking tiles needs 256 entries");
            Call.Check(Native.knight_board_load(
                this, ref Call.Grid(tiles, Width, Height, stride), (UIntPtr)stride, ref Call.Optional(blocks)));
        }

        /// <summary>Takes the obstacles of another board of the same size.</summary>
        public void CopyFrom(KnightBoard board) => Call.Check(Native.knight_board_copy(this, Call.Board(board)));

        /// <inheritdoc/>
        protected override bool ReleaseHandle()
        {
            Native.knight_board_free(handle);
            return true;
        }
    }

    /// <summary>A piece, its rules and scratch memory. It works with any board, on one thread at a time.</summary>
    public sealed class KnightSearch : SafeHandle
    {
        private int? maxMoves;
        private bool capture;

        /// <summary>A search that moves a knight, with no limit and no capture.</summary>
        public KnightSearch() : base(IntPtr.Zero, true)
        {
            Call.Check(Native.knight_search_new(IntPtr.Zero, out handle));
        }

        /// <inheritdoc/>
        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>The most moves that a route may take, or null for no limit.</summary>
        public int? MaxMoves
        {
            get => maxMoves;
            set
            {
                Call.Check(value < 0
                    ? Native.KNIGHT_ERROR_ARGUMENT
                    : Native.knight_search_set_max_moves(this, value ?? Native.KNIGHT_NO_LIMIT));
                maxMoves = value;
            }
        }

        /// <summary>Whether the last move may land on a blocked goal.</summary>
        public bool Capture
        {
            get => capture;
            set
            {
                Call.Check(Native.knight_search_set_capture(this, value ? 1 : 0));
                capture = value;
            }
        }

        /// <summary>Moves by every (±m, ±n) and (±n, ±m). (1, 2) is the knight.</summary>
        public void SetLeaper(int m, int n) => Call.Check(Native.knight_search_set_leaper(this, m, n));

        /// <summary>Moves as the xiangqi horse, which an adjacent obstacle stops.</summary>
        public void SetHorse() => Call.Check(Native.knight_search_set_horse(this));

        /// <summary>Moves by 1 to 64 moves of the caller's own, each within 31 cells.</summary>
        public void SetMoves(ReadOnlySpan<KnightMove> moves) =>
            Call.Check(Native.knight_search_set_moves(this, ref MemoryMarshal.GetReference(moves), moves.Length));

        /// <summary>Takes now all the native memory that this piece needs on boards up to this size.</summary>
        public void Reserve(int width, int height) => Call.Check(Native.knight_search_reserve(this, height, width));

        /// <summary>The fewest moves, or a <see cref="KnightResult"/>.</summary>
        public int Distance(KnightBoard board, KnightCell from, KnightCell to) =>
            Call.Check(Native.knight_distance(this, Call.Board(board), from.Y, from.X, to.Y, to.X));

        /// <summary>The same, and writes as many of the landing cells as fit. The start is not among them.</summary>
        public int Route(KnightBoard board, KnightCell from, KnightCell to, Span<KnightCell> route) =>
            Call.Check(Native.knight_route(
                this, Call.Board(board), from.Y, from.X, to.Y, to.X,
                ref MemoryMarshal.GetReference(route), route.Length));

        /// <summary>The moves to the nearest goal, and its index, which is -1 when there is no route.</summary>
        public int Nearest(KnightBoard board, KnightCell from, ReadOnlySpan<KnightCell> goals, out int index)
        {
            index = -1;
            return Call.Check(Native.knight_nearest(
                this, Call.Board(board), from.Y, from.X,
                ref MemoryMarshal.GetReference(goals), goals.Length, ref index));
        }

        /// <summary>Writes every cell's distance from the nearest start.</summary>
        public void FieldFrom(KnightBoard board, ReadOnlySpan<KnightCell> starts, Span<int> field) =>
            Call.Check(Native.knight_field_from(
                this, Call.Board(board), ref MemoryMarshal.GetReference(starts), starts.Length,
                ref Call.Field(field), (UIntPtr)field.Length));

        /// <summary>Writes every cell's distance to the nearest goal.</summary>
        public void FieldTo(KnightBoard board, ReadOnlySpan<KnightCell> goals, Span<int> field) =>
            Call.Check(Native.knight_field_to(
                this, Call.Board(board), ref MemoryMarshal.GetReference(goals), goals.Length,
                ref Call.Field(field), (UIntPtr)field.Length));

        /// <summary>Counts the cells within <see cref="MaxMoves"/>, and writes as many as fit, nearest first.</summary>
        public int Reach(KnightBoard board, KnightCell from, Span<KnightCell> cells, Span<int> moves = default)
        {
            Call.Require(moves.IsEmpty || moves.Length >= cells.Length, "there is less room for moves than for cells");
            return Call.Check(Native.knight_reach(
                this, Call.Board(board), from.Y, from.X,
                ref MemoryMarshal.GetReference(cells), ref Call.Optional<int>(moves), cells.Length));
        }

        /// <summary>Starts a search that <see cref="Step"/> spreads over frames. Any other call ends it.</summary>
        public void Begin(KnightBoard board, KnightCell from, KnightCell to) =>
            Call.Check(Native.knight_search_begin(this, Call.Board(board), from.Y, from.X, to.Y, to.X));

        /// <summary>Works for about budget cells, then returns Pending or what <see cref="Route"/> would.</summary>
        public int Step(KnightBoard board, int budget, Span<KnightCell> route) =>
            Call.Check(Native.knight_search_step(
                this, Call.Board(board), budget, ref MemoryMarshal.GetReference(route), route.Length));

        /// <inheritdoc/>
        protected override bool ReleaseHandle()
        {
            Native.knight_search_free(handle);
            return true;
        }
    }

    // Turns codes into exceptions, and checks the lengths that the library cannot see.
    internal static class Call
    {
        internal static int Check(int status) => status > Native.KNIGHT_ERROR_NULL
            ? status
            : throw new KnightException(
                (KnightError)status, Marshal.PtrToStringAnsi(Native.knight_status_message(status)));

        internal static void Require(bool fits, string message)
        {
            if (!fits)
            {
                throw new KnightException(KnightError.Size, message);
            }
        }

        internal static KnightBoard Board(KnightBoard board) => board ?? throw new ArgumentNullException(nameof(board));

        internal static ref byte Grid(ReadOnlySpan<byte> tiles, int width, int height, int stride)
        {
            Require(!tiles.IsEmpty && tiles.Length >= ((height - 1L) * stride) + width, "the grid is too short");
            return ref MemoryMarshal.GetReference(tiles);
        }

        internal static ref int Field(Span<int> field)
        {
            Require(!field.IsEmpty, "the field is empty");
            return ref MemoryMarshal.GetReference(field);
        }

        // An empty slice of an array still points somewhere, and the library tells "none" only by a null pointer.
        internal static ref T Optional<T>(ReadOnlySpan<T> span) =>
            ref MemoryMarshal.GetReference(span.IsEmpty ? default(ReadOnlySpan<T>) : span);
    }

    // knight.h, declaration for declaration.
    internal static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "knight";
#endif

        internal const int KNIGHT_OK = 0;
        internal const int KNIGHT_UNREACHABLE = -1;
        internal const int KNIGHT_BEYOND_LIMIT = -2;
        internal const int KNIGHT_PENDING = -3;
        internal const int KNIGHT_ERROR_NULL = -10;
        internal const int KNIGHT_ERROR_SIZE = -11;
        internal const int KNIGHT_ERROR_TOO_LARGE = -12;
        internal const int KNIGHT_ERROR_OFF_BOARD = -13;
        internal const int KNIGHT_ERROR_ARGUMENT = -14;
        internal const int KNIGHT_ERROR_OUT_OF_MEMORY = -15;
        internal const int KNIGHT_ERROR_STATE = -16;
        internal const int KNIGHT_ERROR_INTERNAL = -17;
        internal const int KNIGHT_NO_LIMIT = -1;

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_shortest_path(
            ref byte grid, int rows, int cols, int sx, int sy, int dx, int dy);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_shortest_route(
            ref byte grid, int rows, int cols, int sx, int sy, int dx, int dy, ref KnightCell route, int capacity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_open_distance(int rowOffset, int colOffset);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr knight_status_message(int status);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern uint knight_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr knight_kernel_name();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_board_new(int rows, int cols, IntPtr allocator, out IntPtr board);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void knight_board_free(IntPtr board);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_board_rows(KnightBoard board);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_board_cols(KnightBoard board);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_board_load(
            KnightBoard board, ref byte tiles, UIntPtr stride, ref byte blocks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_board_set(KnightBoard board, int row, int col, int blocked);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_board_get(KnightBoard board, int row, int col);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_board_copy(KnightBoard to, KnightBoard from);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_search_new(IntPtr allocator, out IntPtr search);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void knight_search_free(IntPtr search);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_search_reserve(KnightSearch search, int rows, int cols);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_search_set_max_moves(KnightSearch search, int maxMoves);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_search_set_capture(KnightSearch search, int capture);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_search_set_leaper(KnightSearch search, int m, int n);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_search_set_horse(KnightSearch search);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_search_set_moves(KnightSearch search, ref KnightMove moves, int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_distance(
            KnightSearch search, KnightBoard board, int fromRow, int fromCol, int toRow, int toCol);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_route(
            KnightSearch search, KnightBoard board, int fromRow, int fromCol, int toRow, int toCol,
            ref KnightCell route, int capacity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_nearest(
            KnightSearch search, KnightBoard board, int fromRow, int fromCol,
            ref KnightCell goals, int count, ref int index);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_field_from(
            KnightSearch search, KnightBoard board, ref KnightCell starts, int count, ref int field, UIntPtr length);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_field_to(
            KnightSearch search, KnightBoard board, ref KnightCell goals, int count, ref int field, UIntPtr length);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_reach(
            KnightSearch search, KnightBoard board, int fromRow, int fromCol,
            ref KnightCell cells, ref int moves, int capacity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_search_begin(
            KnightSearch search, KnightBoard board, int fromRow, int fromCol, int toRow, int toCol);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int knight_search_step(
            KnightSearch search, KnightBoard board, int budget, ref KnightCell route, int capacity);
    }
}
