"""Each paper's sample. The headline papers' run from the wheel, in test_project."""

import os

import pytest
from commands import succeed
from pages import assert_fits_and_links

import replicata
from replicata.runs.catalogue import select, slugs


@pytest.mark.parametrize("slug", [slug for slug in slugs() if slug not in select([])])
def test_a_sample_needs_no_upstream_data_and_says_that_it_proves_nothing(slug, tmp_path, browser):
    no_data = os.environ | {"REPLICATA_MIRROR": str(tmp_path / "nothing")}
    printed = succeed("replicata", "run", slug, "--profile", "sample", cwd=tmp_path, env=no_data).stdout
    results = replicata.open_run(tmp_path / "results" / slug)
    assert "proves nothing" in printed.splitlines()[0]
    assert results.record["data"] == {} and results.tables and results.figures
    assert_fits_and_links(browser, results.folder / "report.html")
