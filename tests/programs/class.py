class Puzzle:
    def __init__(self, size):
        self.pegs = {"A": [*range(size, 0, -1)], "B": [], "C": []}

    def solve(self, size, first, middle, last):
        if size == 0:
            return
        self.solve(size - 1, first, last, middle)
        disk = self.pegs[first].pop()
        self.pegs[last].append(disk)
        print("Move disk", disk, "from", first, "to", last)
        self.solve(size - 1, middle, first, last)

size = int(input())
puzzle = Puzzle(size)
puzzle.solve(size, *puzzle.pegs)
