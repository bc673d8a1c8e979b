namespace UnityEngine
{
    /// <summary>Stands in for Unity's type, so that the binding's conversions compile and run without Unity.</summary>
    public readonly struct Vector2Int
    {
        internal Vector2Int(int x, int y)
        {
            this.x = x;
            this.y = y;
        }

        internal int x { get; }

        internal int y { get; }
    }
}
