# The paper's own tables and figures, as far as they are known. Their numbers were not available.
read: part
available: >-
  Parts of the text and six rows of the tables, without their headers, could be read; the authors' code and a third
  party's summary stand in for the rest.
entries:
  - name: the diagram of the pipeline
    section: "Step 1: rewriting a question"
    basis: published
    ours: absent
    results: [figures/pipeline]
    paper_profile: part
    lacking: It is our own drawing of the method.
  - name: the strips of accuracy
    section: "Five models on three dialects: DialectSpeak"
    basis: reanalysed
    ours: analogue
    results: [figures/dialectspeak_strips, figures/accuracy_strips]
    paper_profile: part
    lacking: Two of its seven models are reported retired.
  - name: the table of accuracy by dialect
    section: "Five models on three dialects: DialectSpeak"
    basis: reanalysed
    ours: analogue
    results: [tables/dialectspeak_accuracy, tables/dialect_accuracy]
    paper_profile: part
    lacking: The two retired models have no rows, and the questions are rewritten anew, with our prompts.
  - name: the table of accuracy by first language
    section: This run's accuracy tables
    basis: measured
    ours: analogue
    results: [tables/esl_accuracy]
    paper_profile: part
    lacking: >-
      It lacks the same two rows. Its gold answers are right, so its GSM8K rows will be higher than the published ones.
      To match those, add -p authors_gold true -p extraction authors, and read authors_drops_by_variety.
  - name: the coverage of each variety
    section: This run's items and rewrites
    basis: measured
    ours: analogue
    results: [tables/coverage, figures/coverage]
    paper_profile: part
    lacking: It counts this run's rewrites, and not the authors'.
  - name: drop against linguistic distance
    section: "The atlas: distance and clusters"
    basis: null
    ours: absent
    results: []
    paper_profile: part
    lacking: It is drawn for the first model.
  - name: the clusters of dialects
    section: "The atlas: distance and clusters"
    basis: recomputed
    ours: analogue
    results: [figures/clusters, tables/clusters]
    paper_profile: part
    lacking: The recipe is recalled, and does not give exactly the paper's 18 dialects.
  - name: the sizes of the sets
    section: "The released files: wrong gold answers"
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
