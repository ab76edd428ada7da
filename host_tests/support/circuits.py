"""What the tests of hardware/ and of its drawing share."""

from support.programs import ROOT


def committed(name):
    """The text of a file in hardware/."""
    return (ROOT / "hardware" / name).read_text(encoding="utf-8")


def joined(pairs):
    """Which named things are connected, given pairs that touch. Names are the strings."""
    group_of = {}
    for one, other in pairs:
        merged = group_of.get(one, {one}) | group_of.get(other, {other})
        group_of.update(dict.fromkeys(merged, merged))
    named = {frozenset(x for x in group if isinstance(x, str)) for group in group_of.values()}
    return {group for group in named if len(group) > 1}


def nets_of(parts):
    """The circuit's nets, as sets of legs such as R1.2."""
    return joined(
        (f"{part.ref}.{leg}", ("net", net)) for part in parts for leg, net in part.legs.items()
    )
