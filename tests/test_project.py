"""What holds the repository together: the export, the wheel, the public surface and the committed notebooks."""

import ast
import inspect
import json
import os
import re
import shutil
from importlib import import_module

import nbformat
import pytest
from bs4 import BeautifulSoup
from commands import call, succeed

from book.refresh import source_hash
from replicata.cli import parser
from replicata.locations import paper_file
from replicata.reporting.report import render_report
from replicata.runs.catalogue import code_cells, notebook_path, profiles, slugs
from replicata.runs.parameters import declared

HEADLINE = "basic", "transenv", "fintagging"


def sources(package):
    return {path.relative_to(package).as_posix(): path.read_text() for path in package.rglob("*.py")}


def test_the_export_is_current(root, tmp_path):
    shutil.copytree(root / "nbs", tmp_path / "nbs")
    shutil.copy(root / "settings.ini", tmp_path)
    succeed("nbdev_export", cwd=tmp_path)
    assert sources(tmp_path / "replicata") == sources(root / "replicata"), "run nbdev_export"


def test_a_built_wheel_runs_outside_the_checkout(root, tmp_path):
    succeed("python", "-m", "build", "--outdir", tmp_path, root, cwd=tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    succeed("pip", "install", "--no-deps", "--target", tmp_path / "site", wheel, cwd=tmp_path)
    installed = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    where = succeed("python", "-c", "from replicata.locations import bundled; print(bundled())", **installed)
    assert where.stdout.strip() == str(tmp_path / "site/replicata/_bundled")
    succeed("python", tmp_path / "site/bin/replicata", "run", "--profile", "sample", **installed)
    assert {report.parent.name for report in tmp_path.glob("results/*/report.html")} == set(HEADLINE)


def test_shared_modules_know_no_paper_and_papers_no_other(root):
    for name, source in sources(root / "replicata").items():
        package = ["replicata", *name.split("/")[:-1]]
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.ImportFrom):
                imported = package[: len(package) - node.level + 1] * bool(node.level) + (node.module or "").split(".")
                assert imported[:2] != ["replicata", "papers"] or imported[:3] == package[:3], name


def test_no_function_is_over_sixty_lines(root):
    for name, source in sources(root / "replicata").items():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.FunctionDef):
                assert node.end_lineno - node.lineno < 60, f"{node.name} in {name}"


def test_the_papers_public_definitions_have_docstrings(root):
    bare = [
        f"{node.name} in {name}"
        for name, source in sources(root / "replicata/papers").items()
        if not name.endswith(("/parameters.py", "views.py", "/claims.py", "summary.py"))
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name[0] != "_" and not ast.get_docstring(node)
    ]
    assert bare == []


def signature(function):
    parameters = [p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values()]
    return str(inspect.Signature(parameters))


def public_surface():
    offered = {
        "replicata.stats": ["paired_tests"],
        "replicata.tables": ["read_table"],
        "replicata.answers": ["parse_choice", "parse_json", "parse_number", "parse_yes_no"],
    }
    for package in ["replicata", "replicata.models", *(f"replicata.papers.{slug}" for slug in slugs())]:
        offered[package] = import_module(package).__all__
    for module, names in offered.items():
        for name in names:
            thing = getattr(import_module(module), name)
            yield f"{module}.{name}{signature(thing) if inspect.isfunction(thing) else ''}"
            if inspect.isclass(thing):
                yield from (f"{module}.{name}.{field}" for field in getattr(thing, "__dataclass_fields__", []))
                methods = [
                    (key, value) for key, value in vars(thing).items() if inspect.isfunction(value) and key[0] != "_"
                ]
                yield from (f"{module}.{name}.{key}{signature(method)}" for key, method in methods)
    for verb, options in parser()._subparsers._group_actions[0].choices.items():
        yield from (f"replicata {verb} {flag}" for action in options._actions for flag in action.option_strings)
    for slug in slugs():
        yield from (f"{slug} -p {p.name}: {p.kind} = {p.default!r}" for p in declared(slug).values())


def test_the_public_surface_is_the_recorded_one(root):
    """Add a line for a new name. A released line that changes or goes needs its upgrade step in CHANGELOG.md."""
    assert sorted(public_surface()) == (root / "tests/public_surface.txt").read_text().splitlines()


@pytest.mark.parametrize("slug", slugs())
def test_the_committed_notebook_is_the_run_of_its_code(slug):
    recorded = json.loads(paper_file(slug, "refreshed.json").read_text())
    assert recorded["source_hash"] == source_hash(slug), f"run env/refresh {slug}"
    text = notebook_path(slug).read_text()
    assert f"Profile: {'study' if 'study' in profiles(slug)['profiles'] else 'cpu'}." in text
    assert "injected-parameters" not in text and len(text.encode()) < 2_000_000
    notebook = nbformat.reads(text, 4)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs and not [
        output for output in outputs if output.output_type == "error" or output.get("name") == "stderr"
    ]
    for link in re.findall(r"\]\((\.\./[^)]+)\)", text):
        assert (notebook_path(slug).parent / link).exists(), link


@pytest.mark.parametrize("slug", slugs())
def test_a_report_knows_every_command_in_the_formulas(slug):
    prose = [cell for cell in nbformat.read(notebook_path(slug), 4).cells if cell.cell_type == "markdown"]
    formulas = BeautifulSoup(render_report(prose, slug, None), "html.parser").select("math")
    assert formulas and [formula.text for formula in formulas if "\\" in formula.text] == []


@pytest.mark.parametrize("slug", slugs())
def test_a_papers_notebook_passes_mypy(slug, root, tmp_path):
    """Without the parameters cell, whose literals are checked when the run starts."""
    for own in [False, True] if notebook_path(slug, own=True).exists() else [False]:
        cells = [source for source, tags in code_cells(slug, own) if "parameters" not in tags]
        (tmp_path / "paper.py").write_text("\n".join([*cells, "p.encodr"]))
        errors = call("mypy", tmp_path / "paper.py", cwd=root).stdout.splitlines()
        assert len(errors) == 2 and 'has no attribute "encodr"' in errors[0], errors


@pytest.mark.parametrize("slug", slugs())
def test_each_method_notebook_shows_a_worked_example(slug, root):
    glue = "api", "parameters", "inputs", "views", "evidence", "summary", "costs"
    for path in sorted((root / "nbs/papers" / slug).rglob("*.ipynb")):
        if path.stem.partition("_")[2].removeprefix("own_") not in glue:
            assert any(cell.get("outputs") for cell in nbformat.read(path, 4).cells), path.name


def test_no_notebook_holds_a_path_of_the_machine_that_ran_it(root):
    for path in [*(root / "nbs").rglob("*.ipynb"), *(root / "paper_reproductions").rglob("[!.]*.*")]:
        assert not re.search(r"(?<![\w+/.}])/(home|root|tmp|work|Users)/", path.read_text(errors="ignore")), path
