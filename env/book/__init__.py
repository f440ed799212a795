"""For contributors: renews the committed notebooks and the generated pages, and assembles the site."""
