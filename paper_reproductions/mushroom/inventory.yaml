# The paper's own tables and figures.
read: whole
available: The authors' complete PDF of April 2025, which agrees with the parts of arXiv's first version that could be read.
entries:
  - name: Tables 1 to 4, each extractor's scores
    section: The released predictions (Tables 1 to 5)
    basis: recomputed
    ours: comparable
    results: [tables/tables_1_to_4, tables/released_files]
    paper_profile: part
    lacking: Two of the four models must be replaced, and each judges the others, so every new row is a substitute's.
  - name: Table 5, the best runs and their ranks
    section: The released predictions (Tables 1 to 5)
    basis: recomputed
    ours: comparable
    results: [tables/table_5]
    paper_profile: part
    lacking: It ranks the released files. To rank a run of your own, give its file with -p predictions.
  - name: Figure 1, the pipeline
    section: "Step 1: extraction (Figure 1)"
    basis: published
    ours: absent
    results: [figures/pipeline]
    paper_profile: part
    lacking: It is our own drawing of the method.
  - name: Figure 2, the leaderboard
    section: A trained detector, and the leaderboard (Figure 2)
    basis: measured
    ours: analogue
    results: [figures/leaderboard]
    paper_profile: part
    lacking: The teams' scores are published ones, and are not computed again.
  - name: Figure 3, answers with their gold spans
    section: False alarms and misses (after Figure 3)
    basis: null
    ours: absent
    results: []
    paper_profile: part
    lacking: The notebook shows answers of our own. The task's are in items.html, except in a replay.
cautions:
  - >-
    Two of the paper's four hosted models are reported withdrawn. Google retired gemini-2.0-flash-exp in 2026, and
    deepseek-chat named later models than DeepSeek-V3 before it was itself due to end in July 2026. Give replacements
    as `models` in a --params file (docs/mushroom.md has one). The run then counts as a substitute.
guessed:
  - The prompts ask what the paper's ask, in other words and with another example.
  - Decoding is at temperature 1, as the authors left the providers' defaults.
  - The vote over runs is a majority by character. The paper does not define it.
