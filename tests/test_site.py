"""The built site, in a browser. The build is too slow for every run of the tests, so `env/site --check` calls this."""

import re
from pathlib import Path

import pytest
from pages import assert_fits_and_links

SITE = Path(__file__).parent.parent / "_docs"
pytestmark = pytest.mark.skipif(not SITE.is_dir(), reason="run env/site")


@pytest.mark.parametrize("page", sorted(SITE.rglob("*.html")), ids=lambda page: str(page.relative_to(SITE)))
def test_a_page_fits_a_phone_and_needs_no_network(page, browser):
    assert not re.findall(r"""<(?:script|img|link)\b[^>]* (?:src|href)="https?://""", page.read_text())
    assert_fits_and_links(browser, page)
