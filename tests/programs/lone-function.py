def hanoi(n, src, dst, aux):
    if n:
        hanoi(n - 1, src, aux, dst)
        print("{} -> {}".format(src, dst))
        hanoi(n - 1, aux, dst, src)
