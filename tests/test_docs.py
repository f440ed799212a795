"""The manual's commands, code and links, and the pages that are generated."""

import os
import re
import shlex
import shutil
from pathlib import Path

import jupytext
import nbformat
import numpy as np
import pytest
import tiny_models
import yaml
from commands import succeed

from book.pages import generated, regenerated, verdicts_in_words
from book.site import assemble, without_remote_scripts
from replicata import cli
from replicata.locations import paper_file
from replicata.runs.catalogue import slugs
from replicata.runs.parameters import declared

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
ADDING = ROOT / "docs/adding-a-paper.md"


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text())


def test_the_generated_pages_are_current():
    assert [path.name for path, content in generated(ROOT).items() if path.read_bytes() != content] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", re.sub(r"(?s)```.*?```", "", page.read_text()))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_commands_are_accepted(page, tmp_path, monkeypatch):
    """A run on a reader's own files is checked up to the point where it would open them."""
    monkeypatch.chdir(tmp_path)
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    for words in [shlex.split(line, comments=True) for line in lines if "[" not in line and "..." not in line]:
        if words[:2] == ["replicata", "list"]:
            assert cli.main(words[1:]) == 0
        elif words[:1] == ["replicata"]:
            arguments = cli.parser().parse_args(words[1:])
            for name, value in arguments.p:
                if "Path" in declared(arguments.slugs[0])[name].kind:
                    for file in value.split(","):
                        Path(file).parent.mkdir(parents=True, exist_ok=True)
                        Path(file).touch()
            arguments.params = None
            arguments.replay = arguments.replay and "committed"
            assert cli._settings(arguments)
        elif words and words[0].startswith("env/"):
            assert os.access(ROOT / words[0], os.X_OK)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python") and p != ADDING], ids=lambda page: page.name)
def test_code_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = "\n".join(blocks(page, "python"))
    for seed, name in enumerate(sorted(set(re.findall(r"my-org/[\w-]+", code)))):
        tiny_models.save_llama(tmp_path / name, seed)
    # Tagging first trains on upstream filings; tests/fintagging covers that call.
    code = re.sub(r"(?m)^tag\(.*", "", code)
    (tmp_path / "10-k.htm").write_bytes(next(paper_file("fintagging", "sample").glob("*.htm*")).read_bytes())
    exec(compile(code, page.name, "exec"), {})


def test_adding_a_paper_as_the_manual_says(tmp_path):
    for name in "replicata", "paper_reproductions", "docs":
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in "README.md", "data_manifest.yaml", "settings.ini":
        shutil.copy(ROOT / name, tmp_path)
    for folder in "nbs/papers/coins", "paper_reproductions/coins":
        (tmp_path / folder).mkdir(parents=True)
    *library, paper = (block.split("\n", 1) for block in blocks(ADDING, "python"))
    for label, code in library:
        name, module = label[2:].split(": ")
        cells = [nbformat.v4.new_code_cell(text) for text in (f"#| default_exp {module}", f"#| export\n{code}")]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / f"nbs/papers/coins/{name}.ipynb")
    notebook = jupytext.reads(f"# %% [markdown]\n# # Coins\n# %%\n{paper[1]}", "py:percent")
    notebook.metadata = nbformat.read(ROOT / "paper_reproductions/basic.ipynb", 4).metadata
    nbformat.write(notebook, tmp_path / "paper_reproductions/coins.ipynb")
    for block in blocks(ADDING, "yaml"):
        (tmp_path / "paper_reproductions/coins" / block.split()[1]).write_text(block)
    succeed("nbdev_export", cwd=tmp_path)
    paths = os.pathsep.join([str(tmp_path), str(ROOT / "env")])
    succeed("python", "-m", "book.refresh", "coins", cwd=tmp_path, env=os.environ | {"PYTHONPATH": paths})
    [row] = [line for line in (tmp_path / "README.md").read_text().splitlines() if "coins.ipynb" in line]
    share = (np.random.default_rng(0).random(1000) < 0.5).mean()
    assert f"| Heads are likelier | 0.51 | {share:.3f} " in row and row.endswith("** | the share of heads |")
    findings = (tmp_path / "docs/findings.md").read_text().partition("## Coins")[2]
    assert findings.index(f"The share of heads is {share:.2f}") < findings.index("A simulated coin is tossed")
    assert "With other models or data: 1 " in findings and "0 of 1; 1 with an analogue." in findings
    assert (tmp_path / "paper_reproductions/coins/recorded/toss.parquet").exists()


def test_analogues_and_counts_are_tallied_apart():
    assert regenerated(["comparable", "analogue", "analogue", "absent"]) == "1 of 4; 2 with an analogue"
    claims = [
        {"verdict": "holds", "kind": "finding", "scope": "substitute: a small model"},
        {"verdict": "differs", "kind": "count", "scope": "a file"},
    ]
    assert verdicts_in_words(claims) == "With other models or data: 1 holds. Counts: 1 differs."


def test_a_built_page_keeps_only_its_own_scripts():
    own = '<script src="site_libs/b.js"></script>'
    assert without_remote_scripts(f'<script src="https://example.org/a.js"></script>{own}') == own


def test_the_site_lists_every_paper_and_page(tmp_path):
    assemble(ROOT, tmp_path)
    sidebar = str(yaml.safe_load((tmp_path / "nbs/sidebar.yml").read_text()))
    assert all(
        f"{slug}.ipynb" in sidebar and "arXiv" in paper_file(slug, "citation.bib").read_text() for slug in slugs()
    )
    assert all(f"docs/{page.name}" in sidebar for page in PAGES[1:])
    assert [
        path for path in ROOT.glob("nbs/**/[0-9]*.ipynb") if str(path.relative_to(ROOT / "nbs")) not in sidebar
    ] == []
    paper = (tmp_path / "nbs/paper_reproductions/basic.ipynb").read_text()
    assert "nbs/" not in (tmp_path / "nbs/paper_reproductions/kgst/own.ipynb").read_text()
    assert '{fig-alt="A model' in (tmp_path / "nbs/index.md").read_text()
    assert '<img alt=\\"Below zero, people in blue' in paper and '"image/png"' not in paper
