from typing import List

def solution(n: int) -> List[List[int]]:
    answer: List[List[int]] = []

    def move(count, src, dst, tmp):
        if count == 0:
            return
        move(count - 1, src, tmp, dst)
        answer.append([src, dst])
        move(count - 1, tmp, dst, src)

    move(n, 1, 3, 2)
    return answer
