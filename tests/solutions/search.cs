// A solution for the tests to change.
using System;
using System.Collections.Generic;
using System.Linq;

static class Search
{
    static readonly int[] Moves = { 1, -1, 32, -32, 1024, -1024 };

    static string Explore(Dictionary<int, char> cells)
    {
        var waiting = new Queue<Tuple<int, int>>();
        waiting.Enqueue(Tuple.Create(cells.First(cell => cell.Value == 'S').Key, 0));
        while (waiting.Count > 0)
        {
            Tuple<int, int> visit = waiting.Dequeue();
            foreach (int near in Moves.Select(by => visit.Item1 + by).Where(cells.ContainsKey))
            {
                if (cells[near] == 'E') return $"Escaped in {visit.Item2 + 1} minute(s).";
                if (cells[near] == '.') waiting.Enqueue(Tuple.Create(near, visit.Item2 + 1));
                cells.Remove(near);
            }
        }
        return "Trapped!";
    }

    static void Main()
    {
        for (string header; (header = Console.ReadLine()) != "0 0 0";)
        {
            int[] sides = header.Split().Select(int.Parse).ToArray();
            var cells = new Dictionary<int, char>();
            for (int level = 0; level < sides[0]; level++)
                for (int row = 0; row <= sides[1]; row++)
                {
                    int at = level * 1024 + row * 32;
                    foreach (char symbol in Console.ReadLine()) cells[at++] = symbol;
                }
            Console.WriteLine(Explore(cells));
        }
    }
}
