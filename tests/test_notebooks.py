"""What a reader does to a paper's notebook: running cells again, editing an example, choosing a theme."""

import ast
import re
import symtable
from importlib import import_module

import pytest

from replicata import InputError
from replicata.locations import paper_file
from replicata.papers.fintagging.benchmark import tagged_context
from replicata.papers.fintagging.views import example_queries
from replicata.papers.mushroom import metrics
from replicata.papers.transenv.evidence import highlighted
from replicata.runs.catalogue import code_cells, slugs


def bound_names(source):
    symbols = symtable.symtable(source, "cell", "exec").get_symbols()
    walruses = [node.target.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.NamedExpr)]
    return {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}.union(walruses)


@pytest.mark.parametrize("slug", slugs())
def test_only_the_parameters_cell_binds_a_parameter(slug):
    """Otherwise `run.start`, run again, would take a later cell's frame for the parameter's value."""
    parameters = set(import_module(f"replicata.papers.{slug}.parameters").Parameters.model_fields)
    others = [source for source, tags in code_cells(slug) if not {"parameters", "injected-parameters"} & set(tags)]
    assert {"models", "seed"} <= parameters and others
    assert [name for source in others for name in bound_names(source) & parameters] == []


@pytest.mark.parametrize("slug", slugs())
def test_a_citation_names_every_author_in_full(slug):
    authors = re.search(r"author = \{(.*)\},", paper_file(slug, "citation.bib").read_text())[1].split(" and ")
    assert [name for name in authors if not re.fullmatch(r"\w+, \w\w[\w -]*", name)] == []


@pytest.mark.parametrize("text", ["<p>Costs were $41 million.</p>", "No markup.", "<table><tr><td>9</td></tr></table>"])
def test_fintaggings_example_with_no_tag_gives_a_message(text):
    assert "No number here is tagged" in example_queries(tagged_context(text))


def test_an_example_that_cannot_be_asked_is_refused():
    with pytest.raises(InputError, match="no text"):
        tagged_context("")


# WCAG 2's contrast ratio of each element's text with the nearest background.
_CONTRASTS = """
const channels = colour => colour.match(/[\\d.]+/g).map(Number);
const linear = value => (value /= 255) <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
const luminance = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
const behind = node => {
  const colour = channels(getComputedStyle(node).backgroundColor);
  return colour[3] === 0 ? behind(node.parentElement) : colour;
};
return [...document.querySelectorAll("section *")].map(node => {
  const pair = [channels(getComputedStyle(node).color), behind(node)].map(luminance);
  return Math.max(...pair) / Math.min(...pair);
});
"""


def test_marked_text_is_readable_in_jupyterlabs_light_and_dark_themes(tmp_path, browser):
    marked = highlighted("Take those boots.", [(68, "Take them boots.")], {"68": "them for those"})
    marked += metrics.highlighted("abcd", *(metrics.from_spans(4, None, [span]) for span in [(1, 3), (2, 4)]))
    themes = "color:#212121;background:#fff", "color:#fff;background:#111"
    (page := tmp_path / "page.html").write_text("".join(f'<section style="{t}">{marked}</section>' for t in themes))
    browser.get(page.as_uri())
    contrasts = browser.execute_script(_CONTRASTS)
    assert len(contrasts) == 16 and min(contrasts) >= 4.5
