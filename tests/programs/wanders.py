def across(n, left, right):
    if n == 0:
        return
    across(n - 1, left, right)
    print(left, "->", "B")
    across(n - 1, right, left)
    print("B", "->", right)
    across(n - 1, left, right)

across(int(input()), "A", "C")
