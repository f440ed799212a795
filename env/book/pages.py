"""The README's table, the findings page and the run times, from the committed notebooks, claims and profiles.

A paper's `profiles.yaml` has a `primer`, which explains its terms and quotes no result. Under `found` it picks computed
sentences of the committed notebook, each by a few of its words. The figure is the one that the notebook opens with.
"""

import csv
import re
from base64 import b64decode
from collections import Counter
from math import isnan
from pathlib import Path
from typing import Any

import nbformat
from bs4 import BeautifulSoup

from replicata.errors import InputError
from replicata.locations import paper_file
from replicata.reporting.claims import SUBSTITUTE, ground_of
from replicata.runs.catalogue import notebook_path, profiles, slugs
from replicata.runs.inventory import inventory
from replicata.runs.provenance import as_markdown


def regenerated(ours: list[str]) -> str:
    """How many of a paper's tables and figures are comparable, and how many have an analogue."""
    analogues = ours.count("analogue")
    said = f"{ours.count('comparable')} of {len(ours)}"
    return f"{said}; {analogues} with an analogue" if analogues else said


def _by_ground(claims: list[dict[str, str]]) -> dict[str, list[dict[str, str]]]:
    findings = [row for row in claims if row["kind"] == "finding"]
    return {
        "With the authors' data": [row for row in findings if not row["scope"].startswith(SUBSTITUTE)],
        "With other models or data": [row for row in findings if row["scope"].startswith(SUBSTITUTE)],
        "Counts": [row for row in claims if row["kind"] == "count"],
    }


def verdicts_in_words(claims: list[dict[str, str]]) -> str:
    """The number of each verdict, with the paper's own data, with substitutes, and on counts."""
    said = []
    for ground, rows in _by_ground(claims).items():
        counts = Counter(row["verdict"] for row in rows)
        if parts := [f"{counts[name]} {name}" for name in ("holds", "differs", "inconclusive") if counts[name]]:
            said.append(f"{ground}: {', '.join(parts)}.")
    if untested := sum(row["verdict"] == "untested" for row in claims):
        said.append(f"{untested} untested.")
    return " ".join(said)


def _claims(slug: str) -> list[dict[str, str]]:
    with paper_file(slug, "claims.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _name(slug: str) -> str:
    return str(profiles(slug)["about"]["title"].partition(":")[0])


def _central(slug: str) -> dict[str, str]:
    [row] = [row for row in _claims(slug) if row["central"] == "True"]
    return row


def _verdict(row: dict[str, str]) -> str:
    is_exploratory = row["exploratory"] == "True" and row["verdict"] != "untested"
    return f"**{row['verdict']}**" + ", exploratory" * is_exploratory


def _ours(row: dict[str, str]) -> str:
    value, low, high = (float(row[name] or "nan") for name in ("ours", "low", "high"))
    if isnan(value):
        return "–"
    digits = 1 if abs(value) >= 1 else 3
    return f"{value:.{digits}f}" + ("" if isnan(low) else f" [{low:.{digits}f}, {high:.{digits}f}]")


def rests_on(scope: str) -> str:
    """A claim's evidence, which is its scope's first clause, and the reason if the gate withheld a verdict."""
    evidence, *others = re.split(r"; (?![^(]*\))", scope.removeprefix(SUBSTITUTE))
    reasons = [clause for clause in others if clause.startswith(("no verdict", "it does not beat"))]
    return "; ".join([evidence, *(reason.partition(":")[0] for reason in reasons)])


def _totals() -> str:
    listed = [inventory(slug) for slug in slugs()]
    counts = Counter(entry.ours for paper in listed for entry in paper.entries)
    in_part = sum(paper.read == "part" for paper in listed)
    return (
        f"Of the papers' {counts.total()} known tables and figures, {counts['comparable']} are regenerated: made from "
        f"the paper's data, by its measure, and shown beside its printed cells. Another {counts['analogue']} have an "
        f"analogue, on other data or by another method. Of the {len(listed)} papers, {in_part} were available only in "
        "part, so they may have more tables and claims than are counted here."
    )


def status_table() -> str:
    """A row for each paper's central claim, and the totals."""
    rows = ["| Paper | Central claim | Published | Ours | Verdict | It rests on |", "|---" * 6 + "|"]
    for slug in slugs():
        row = _central(slug)
        claim, published, ours = map(as_markdown, (row["claim"], row["published"], _ours(row)))
        cells = [f"[{_name(slug)}](paper_reproductions/{slug}.ipynb)", claim, published, ours, _verdict(row)]
        rows.append(f"| {' | '.join(cells)} | {as_markdown(rests_on(row['scope']))} |")
    return "\n".join([*rows, "", _totals()])


def example_cell() -> str:
    """The cell of a paper that is tagged `readme`, with the table that it shows."""
    cells = (cell for slug in slugs() for cell in nbformat.read(notebook_path(slug), 4).cells)
    cell = next(cell for cell in cells if "readme" in cell.metadata.get("tags", []))
    table = BeautifulSoup(cell.outputs[0].data["text/html"], "lxml")
    header, *body = [[as_markdown(part.get_text()) for part in row.select("th, td")] for row in table.select("tr")]
    rows = [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body)]
    return "\n".join([f"```py\n{cell.source}\n```", "", *rows])


def times_table() -> str:
    """Each profile's time, as `replicata list` gives it."""
    rows = ["| Paper | `sample` | `cpu` | `study` | Its replay |", "|---|---|---|---|---|"]
    for slug in slugs():
        times = profiles(slug)["about"]["times"]
        cells = [times.get(name, "") for name in ("sample", "cpu", "study", "replay")]
        rows.append(f"| {_name(slug)} | {' | '.join(cells)} |")
    return "\n".join(rows)


def _outputs(slug: str) -> list[dict[str, Any]]:
    cells = nbformat.read(notebook_path(slug), 4).cells
    return [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]


def _key_figure(slug: str) -> dict[str, Any]:
    return next(output for output in _outputs(slug) if "image/png" in output)


def _found(slug: str) -> list[str]:
    page = "".join(output.get("text/html", "") for output in _outputs(slug))
    paragraphs = [part.get_text() for part in BeautifulSoup(page, "lxml").select("p, li")]
    sentences = [each for paragraph in paragraphs for each in re.split(r"(?<!et al\.)(?<=\.) (?=[A-Z0-9])", paragraph)]
    found = []
    for words in profiles(slug)["found"]:
        sentence = next((each for each in sentences if words in each), None)
        if sentence is None:
            raise InputError(f"No sentence of {slug}'s notebook has {words!r}. Update `found` in its profiles.yaml.")
        found.append(as_markdown(sentence))
    return found


def _decided(claims: list[dict[str, str]]) -> str:
    """The claims with a clear verdict, as a list that says what each rests on."""
    lines = []
    for opening, rows in _by_ground(claims).items():
        for verdict in "holds", "differs":
            if listed := [f"“{as_markdown(row['claim'])}”" for row in rows if row["verdict"] == verdict]:
                lines.append(f"- {opening}, **{verdict}**: {'; '.join(listed)}.")
    return "\n".join(lines) or "No claim holds or differs."


def _section(slug: str) -> list[str]:
    about, central, listed = profiles(slug)["about"], _central(slug), inventory(slug)
    return [
        f"## {about['title']}",
        f"**Central claim.** {as_markdown(central['claim'])}: {_verdict(central)}{ground_of(central['scope'])}.",
        " ".join(_found(slug)),
        f"![{as_markdown(_key_figure(slug)['text/plain'])}](figures/{slug}.png)",
        f"**Terms.** {about['primer']}",
        f"**All claims.** {verdicts_in_words(_claims(slug))} "
        f"[The notebook](../paper_reproductions/{slug}.ipynb) explains each.",
        _decided(_claims(slug)),
        f"**Tables and figures regenerated:** {regenerated([entry.ours for entry in listed.entries])}. "
        + listed.available,
    ]


def findings_page() -> str:
    """Each paper's answer and figure, and then its terms and its other claims."""
    parts = [
        "# What the reruns found",
        "<!-- Written by env/refresh from the committed notebooks. -->",
        "Each paper's answer is computed by its committed run, and its terms follow the figure. Two numbers in square\n"
        "brackets are a 95% interval: if that of a difference includes 0, the run cannot tell which side is better.\n"
        "Most runs use small models, and so neither confirm nor refute a claim about a large one. You can\n"
        "[add a larger model's row](../README.md#add-your-models-row).",
    ]
    return "\n\n".join(parts + [part for slug in slugs() for part in _section(slug)]) + "\n"


def _with_parts(page: Path, **parts: str) -> bytes:
    """The page, with each part between the two comments that have its name."""
    between = r"(?s)(<!-- (\w+) -->\n).*?(\n<!-- /\2 -->)"
    text = page.read_text(encoding="utf-8")
    return re.sub(between, lambda found: f"{found[1]}\n{parts[found[2]]}\n{found[3]}", text).encode()


def generated(checkout: Path) -> dict[Path, bytes]:
    """What each generated file should hold."""
    files = {
        "README.md": _with_parts(checkout / "README.md", cell=example_cell(), status=status_table()),
        "docs/performance.md": _with_parts(checkout / "docs/performance.md", times=times_table()),
        "docs/findings.md": findings_page().encode(),
    }
    files |= {f"docs/figures/{slug}.png": b64decode(_key_figure(slug)["image/png"]) for slug in slugs()}
    return {checkout / name: content for name, content in files.items()}
