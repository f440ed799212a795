# The paper's own tables and figures, numbered as in its version 5. The runs follow version 1, with 30 filings.
read: part
available: Parts of versions 1 and 5 could be read, and the authors' code and files stand in for the rest.
entries:
  - name: Tables 2 to 4, the corpus
    section: The evidence
    basis: measured
    ours: analogue
    results: [tables/benchmark_size, tables/corpus]
    paper_profile: part
    lacking: It counts contexts, facts and concepts, but no tokens or sectors.
  - name: Figure 2, the types of fact
    section: The evidence
    basis: measured
    ours: analogue
    results: [tables/benchmark_size]
    paper_profile: part
    lacking: It is a table of the five types that the task keeps.
  - name: Table 5, end to end
    section: Extraction and linking (Tables 5 and 6)
    basis: measured
    ours: analogue
    results: [tables/overall, tables/beside_published]
    paper_profile: part
    lacking: >-
      It has version 1's 30 filings and ten models, where version 5 has 142 and thirteen. The token taggers learn from
      other filings than the authors'. FinBERT and SEC-BERT need safetensors weights; if the hub has none, give folders
      with -p more_token_models.
  - name: Table 6, FinNI and FinCL
    section: Extraction and linking (Tables 5 and 6)
    basis: measured
    ours: analogue
    results: [tables/beside_published, tables/finni, tables/fincl, figures/beside_published]
    paper_profile: part
    lacking: It has version 1's filings and models.
  - name: Table 7, one step against two
    section: Where is accuracy lost? (Tables 7 and 8)
    basis: measured
    ours: analogue
    results: [tables/overall]
    paper_profile: part
    lacking: It has version 1's filings and models.
  - name: Table 8, error propagation
    section: Where is accuracy lost? (Tables 7 and 8)
    basis: measured
    ours: analogue
    results: [tables/error_propagation]
    paper_profile: part
    lacking: It has version 1's filings and models.
  - name: Tables 11 and 12, the token taggers' training set
    section: Frequent concepts and few facts
    basis: null
    ours: absent
    results: []
    paper_profile: none
    lacking: The authors' ten training filings are not identified. The taggers learn from twelve others.
  - name: Table 13, SAC against FWC
    section: Retrieval (Table 13)
    basis: measured
    ours: analogue
    results: [tables/table13, tables/benchmark_retrieval, tables/retrieval]
    paper_profile: part
    lacking: It has version 1's filings. With your own models, the encoder is an open one.
  - name: Figure 4, pairwise significance
    section: Do the claims hold?
    basis: measured
    ours: analogue
    results: [tables/pairwise]
    paper_profile: part
    lacking: It is a table of intervals.
cautions:
  - DeepSeek-V3 is served, on a node of eight 141 GB cards. Start the run with env/slurm/serve (docs/large-models.md).
guessed:
  - The authors' 30 filings are those of the paper's version 1. Their draw of negatives was not seeded.
  - The scorer is not released. Triplets must match exactly, as sets within a context.
  - The prompts ask what the paper's ask, in other words.
