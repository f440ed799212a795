"""Robustness on a million samples, beside rtamt, at growing window widths."""

import argparse
import time

import numpy as np
import rtamt

from replicata.papers.kgst import parse, robustness
from replicata.papers.kgst.printing import for_rtamt

FORMULAS = ["always [0:{}] (x > 0 -> eventually [0:5] (y > 1))", "(x > -2) until [1:{}] (y > 2)"]


def with_rtamt(text: str, signals: dict[str, list[float]]) -> list[float]:
    specification = rtamt.StlDiscreteTimeOfflineSpecification()
    for name in signals:
        specification.declare_var(f"s_{name}", "float")
    specification.spec = for_rtamt(parse(text))
    specification.parse()
    trace = {f"s_{name}": list(values) for name, values in signals.items()}
    return [value for _, value in specification.evaluate(trace | {"time": list(range(len(signals["x"])))})]


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--samples", type=int, default=1_000_000)
    signals = dict(
        zip("xy", np.random.default_rng(0).normal(size=(2, options.parse_args().samples)).tolist(), strict=True)
    )
    parse("x > 0")
    for formula in FORMULAS:
        for width in (5, 1000, 100_000):
            text, start = formula.format(width), time.perf_counter()
            ours = robustness(text, signals)
            line = f"{text}: {(seconds := time.perf_counter() - start):.2f} s"
            # rtamt's time grows with the width, so it gets only its best case.
            if width == 5:
                start = time.perf_counter()
                theirs = with_rtamt(text, signals)
                peer = time.perf_counter() - start
                line += f"; rtamt {peer:.1f} s ({peer / seconds:.0f} times), equal: {np.array_equal(ours, theirs)}"
            print(line, flush=True)


if __name__ == "__main__":
    main()
