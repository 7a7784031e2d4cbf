from copy import deepcopy as _deepcopy


def deepcopy(value: object, memo: dict | None = None) -> object:
    """A dict keeps its order."""
    if type(value) is not dict:
        return _deepcopy(value, memo)
    memo = {} if memo is None else memo
    return ordered_dict([(key, deepcopy(item, memo)) for key, item in value.items()])
