"""Lays the tracks: for each net in turn, the cheapest path over a grid on two layers.

KiCad has no router that a script can call. Its design-rule check judges this one's work.
"""

import heapq
from collections.abc import Iterator
from itertools import pairwise, product
from math import dist, hypot
from typing import NamedTuple

TRACK, GAP, VIA, VIA_DRILL = 0.35, 0.29, 0.8, 0.4
# Tracks move two cells at a time. The cell between is taken too, so diagonals cannot cross.
CELL = 0.635
MOVES = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
BEND_COST, VIA_COST, ACROSS_COST = 2, 30, 0.6
Node = tuple[int, int, int]  # column, row, and 0 for the front or 1 for the back
Step = tuple[Node, int | None]  # and the move that led there


class Pad(NamedTuple):
    net: str  # empty where no track is wanted
    x: float
    y: float
    width: float
    height: float
    radius: float  # of its corners

    def cells(self, margin: float) -> Iterator[tuple[int, int]]:
        reach = range(-10, 11)
        for i, j in product(reach, reach):
            column, row = round(self.x / CELL) + i, round(self.y / CELL) + j
            dx = max(abs(column * CELL - self.x) - self.width / 2 + self.radius, 0)
            dy = max(abs(row * CELL - self.y) - self.height / 2 + self.radius, 0)
            if hypot(dx, dy) < self.radius + margin:
                yield column, row

    def nodes(self) -> list[Node]:
        return [(2 * round(self.x / CELL / 2), 2 * round(self.y / CELL / 2), n) for n in (0, 1)]


class Router:
    def __init__(self, pads: list[Pad], width: float, height: float) -> None:
        self.pads = pads
        self.columns, self.rows = (range(2, round(mm / CELL) - 1) for mm in (width, height))
        self.no_vias = {cell for pad in pads for cell in pad.cells(VIA)}
        self.owners: dict[Node, str] = {}
        for pad in pads:
            for (column, row), layer in product(pad.cells(GAP + TRACK / 2), (0, 1)):
                if self.owners.setdefault((column, row, layer), pad.net) != pad.net:
                    self.owners[column, row, layer] = ""

    def route(self) -> Iterator[tuple[str, list[Node]]]:
        """Each path, as its corners. Short nets go first."""
        nets = {pad.net: [p for p in self.pads if p.net == pad.net] for pad in self.pads if pad.net}
        spans = {net: sum(dist(p[1:3], q[1:3]) for p, q in pairwise(nets[net])) for net in nets}
        for net in sorted(nets, key=lambda net: (round(spans[net], 2), net)):
            first, *rest = sorted(nets[net])
            tree = first.nodes()
            while rest:
                pad = min(rest, key=lambda p: min(dist(p.nodes()[0], node) for node in tree))
                rest.remove(pad)
                path = self.search(net, tree, pad.nodes())
                for a, b in pairwise(path):
                    self.owners[a] = self.owners[b] = net
                    self.owners[(a[0] + b[0]) // 2, (a[1] + b[1]) // 2, b[2]] = net
                tree += path + pad.nodes()
                bends = [b for a, b, c in zip(path, path[1:], path[2:], strict=False)
                         if any(2 * b[n] != a[n] + c[n] for n in range(3))]  # fmt: skip
                yield net, [path[0], *bends, path[-1]]

    def search(self, net: str, starts: list[Node], goals: list[Node]) -> list[Node]:
        """A*, in whole hundredths so that every computer breaks a tie the same way."""
        queue: list[tuple[int, int, int, Step, Step | None]]
        queue = [(0, n, 0, (node, None), None) for n, node in enumerate(starts)]
        came: dict[Step, Step | None] = {}
        count = len(queue)
        while queue:
            _, _, cost, step, before = heapq.heappop(queue)
            if step in came:
                continue
            came[step] = before
            if step[0] in goals:
                path = [step[0]]
                while before:
                    path.append(before[0])
                    before = came[before]
                return path
            for after, price in self.steps(net, *step):
                total, count = cost + round(100 * price), count + 1
                guess = total + round(100 * dist(after[0][:2], goals[0][:2]))
                heapq.heappush(queue, (guess, count, total, after, step))
        raise SystemExit(f"No room for a track on net {net}: move a part in design.py.")

    def steps(self, net: str, node: Node, last: int | None) -> Iterator[tuple[Step, float]]:
        x, y, layer = node
        if (x, y) not in self.no_vias and self.owners.get((x, y, 1 - layer), net) == net:
            yield ((x, y, 1 - layer), None), VIA_COST
        for move in range(8) if last is None else (last, (last + 1) % 8, (last - 1) % 8):
            dx, dy = MOVES[move]
            between, end = (x + dx, y + dy, layer), (x + 2 * dx, y + 2 * dy, layer)
            free = self.owners.get(between, net) == self.owners.get(end, net) == net
            if free and end[0] in self.columns and end[1] in self.rows:
                # The front prefers to run sideways and the back up and down, so they can cross.
                across = ACROSS_COST * abs(dx if layer else dy)
                yield (end, move), 2 * hypot(dx, dy) + across + BEND_COST * (move != last)
