# The paper's own tables and figures, as far as they are known. Their numbers were not available.
read: part
available: >-
  Parts of the text and six rows of the tables, without their headers, could be read; the authors' code and a third
  party's summary stand in for the rest.
entries:
  - name: the diagram of the pipeline
    section: "Method: rewrite, ask, compare"
    basis: published
    ours: absent
    results: [figures/pipeline]
    paper_profile: part
    lacking: It is our own drawing of the method.
  - name: the strips of accuracy
    section: The ESL table and the dialect table
    basis: measured
    ours: analogue
    results: [figures/accuracy_strips]
    paper_profile: part
    lacking: Two of its seven models are reported retired.
  - name: the table of accuracy by dialect
    section: The ESL table and the dialect table
    basis: measured
    ours: analogue
    results: [tables/dialect_table]
    paper_profile: part
    lacking: The two retired models have no rows, and the questions are rewritten anew, with our prompts.
  - name: the table of accuracy by first language
    section: The ESL table and the dialect table
    basis: measured
    ours: comparable
    results: [tables/esl_table]
    paper_profile: part
    lacking: It lacks the same two rows. To match its GSM8K rows, add -p extraction authors, and read the released gold's.
  - name: the coverage of each variety
    section: Each variety, and its distance from the standard
    basis: measured
    ours: analogue
    results: [tables/coverage_by_benchmark]
    paper_profile: part
    lacking: The authors' files do not say which features were applied.
  - name: drop against linguistic distance
    section: Each variety, and its distance from the standard
    basis: measured
    ours: analogue
    results: [figures/distance, tables/distance]
    paper_profile: part
    lacking: It is drawn for the first model.
  - name: the clusters of dialects
    section: Do the claims hold?
    basis: null
    ours: absent
    results: []
    paper_profile: none
    lacking: The recipe and seed are not released.
  - name: the sizes of the sets
    section: The released gold answers
    basis: recomputed
    ours: analogue
    results: [tables/set_sizes]
    paper_profile: part
    lacking: Those of MMLU and HellaSwag have no released index.
  - name: the human ratings of the transformer and the checker
    section: Do the claims hold?
    basis: null
    ours: absent
    results: []
    paper_profile: none
    lacking: The ratings are not released.

cautions:
  - >-
    Two of the paper's seven models, gemini-2.0-flash and o4-mini, are reported retired. The run asks every server
    before it downloads anything, and stops if a model is gone. Name the others with -p models, or give replacements in
    a --params file (docs/transenv.md has one).
  - The models of 70B weights are served. Start the run with env/slurm/serve (docs/large-models.md).
guessed:
  - that the transformer is Gemma-2-27B and the checker LLaMA-3.3-70B, which is second-hand.
  - that the seventh model is Gemini-2.5-pro.
  - the word list of the vocabulary stage, and the wording of every prompt.
