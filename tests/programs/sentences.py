def tower_of_hanoi(disks: int, source: str, target: str, spare: str) -> None:
    """Move the disks from source to target."""
    if disks > 0:
        tower_of_hanoi(disks - 1, source, spare, target)
        print(f"Move disk {disks} from {source} to {target}")
        tower_of_hanoi(disks - 1, spare, target, source)


if __name__ == "__main__":
    tower_of_hanoi(int(input("How many disks? ")), "A", "C", "B")
