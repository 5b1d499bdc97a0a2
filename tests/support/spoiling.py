"""Spoils JSON data a little, as a slip of the hand or a faulty tool would."""

import copy

ODD_VALUES = [None, True, 0, -1, 1, 0.5, 10**9, 10**30, 1e308, -1e308, "", " ", "#", "1 / 0", "燃"]
ODD_VALUES += [[], {}, [[]], [None], [1, 1], {"id": 1}, {"": {}}, "{0}", "<b>"]


def places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from places(data[key])


def spoilt(data, chance):
    data = copy.deepcopy(data)
    for _ in range(chance.randint(1, 3)):
        if not (found := list(places(data))):
            break
        (owner, key), (other, other_key) = chance.choice(found), chance.choice(found)
        alike = [each[name] for each, name in found if name == key]
        match chance.randrange(5):
            case 0:
                del owner[key]
            case 1:
                owner[key] = copy.deepcopy(other[other_key])
            case 2:
                owner[key] = copy.deepcopy(chance.choice(alike))
            case _:
                owner[key] = copy.deepcopy(chance.choice(ODD_VALUES))
    return data
