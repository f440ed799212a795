about:
  order: 3
  headline: true
  title: "FinTagging: extracting and tagging the numbers of financial reports"
  question: Can a model find the numbers in an annual report, and give each its accounting concept?
  primer: >-
    Companies must tag each number of an annual report, a *fact*, with one of thousands of accounting *concepts*. A
    model first extracts the facts of a *context*, a paragraph or a table, which is scored by F1, from 0 to 1. It then
    picks each one's concept from candidates that a *retriever* offers. The retriever is told a fact's table row or
    paragraph (*SAC*), or a fixed window of text around it (*FWC*). *Acc@200* is the share of facts whose concept is among
    its first 200 candidates.
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times:
    sample: 64 s
    cpu: about 25 min
    study: about 11 h (estimated)
    replay: 27 s
    paper: needs GPUs (not run at full size)

profiles:
  sample: &sample
    corpus: sample
    builder: complete
    compare_queries: true
    test_tagger: true
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    limit: 2
    max_characters: 300
    max_new_tokens: 32
    candidates: 5
    strategy: SAC repaired
    parser: replicata
    ask_subsets: true
    subset_share: 1
    ask_unoffered: true
    encoder: sentence-transformers/all-MiniLM-L6-v2
    token_model: sentence-transformers/all-MiniLM-L6-v2
    token_epochs: 6
    token_rate: 0.0001
    token_rows: true
  cpu: &cpu
    <<: *sample
    corpus: authors
    retrieval_limit: 3000
    held_out: 5
    models: [HuggingFaceTB/SmolLM2-360M-Instruct]
    limit: 16
    max_characters: 700
    max_new_tokens: 96
    candidates: 10
    token_epochs: 1
  study:
    <<: *cpu
    builder: authors
    held_out: null
    models:
      - {name: HuggingFaceTB/SmolLM3-3B, thinking: false, dtype: bfloat16}
      - {name: HuggingFaceTB/SmolLM2-1.7B-Instruct, dtype: bfloat16}
    subsets_only: [HuggingFaceTB/SmolLM2-1.7B-Instruct]
    limit: null
    # These contexts hold 281 gold facts, 261 of them in tables.
    benchmark_limit: 25
    # With bfloat16 instructions, record the whole of each subset: -p subset_share 1.
    subset_share: 0.5
    max_characters: null
    max_new_tokens: 1024
    # Without bfloat16 instructions the subsets alone take eight hours on two cores, which leaves these few.
    candidates: 10
    subset_candidates: 200
    ask_unoffered: false
    strategy: SAC
  paper:
    corpus: authors-30
    builder: authors
    compare_queries: true
    test_tagger: true
    models:
      - {name: gpt-4o, base_url: &openai "https://api.openai.com/v1"}
      # It needs several cards. env/slurm/serve starts vLLM for it.
      - {name: deepseek-ai/DeepSeek-V3, base_url: "http://127.0.0.1:8104/v1", concurrency: 64, timeout: 1800}
      - deepseek-ai/DeepSeek-R1-Distill-Qwen-32B
      - Qwen/Qwen2.5-14B-Instruct
      - google/gemma-2-27b-it
      - meta-llama/Llama-3.1-8B-Instruct
      - meta-llama/Llama-3.2-3B-Instruct
      - Qwen/Qwen2.5-1.5B-Instruct
      - Qwen/Qwen2.5-0.5B-Instruct
      - TheFinAI/Fino1-8B
    max_new_tokens: 1024
    candidates: 200
    strategy: SAC
    parser: authors
    ask_subsets: false
    subset_share: 1
    ask_unoffered: true
    encoder: {name: text-embedding-3-small, base_url: *openai}
    token_model: google-bert/bert-large-uncased
    more_token_models: [ProsusAI/finbert, nlpaueb/sec-bert-base]
    token_epochs: 20
    token_rate: 0.00003
    token_rows: false

demands:
  paper:
    models: [gpu]
    token_model: [gpu]

# With the user's own `models`, these replace the profile's values: such a row needs no key and no token taggers.
with_models:
  paper: {encoder: sentence-transformers/all-MiniLM-L6-v2, token_model: null, more_token_models: null}

# A run with other values than these is a substitute.
original:
  models:
    - gpt-4o
    - deepseek-ai/DeepSeek-V3
    - deepseek-ai/DeepSeek-R1-Distill-Qwen-32B
    - Qwen/Qwen2.5-14B-Instruct
    - google/gemma-2-27b-it
    - meta-llama/Llama-3.1-8B-Instruct
    - meta-llama/Llama-3.2-3B-Instruct
    - Qwen/Qwen2.5-1.5B-Instruct
    - Qwen/Qwen2.5-0.5B-Instruct
    - TheFinAI/Fino1-8B
  corpus: [authors-30]
  builder: [authors]
  strategy: [SAC]
  retrieval: [embeddings]
  candidates: [200]
  max_characters: [null]
  encoder: [text-embedding-3-small]
  token_model: [google-bert/bert-large-uncased]
  filings: [null]
  taxonomy: [null]

own_work:
  parameters: [models, filing, previous, predictions, taxonomy, filings, encoder, token_model]
  values: {models: null, token_model: null, held_out: null, retrieval_limit: null, max_new_tokens: 512}
  gives_way_to:
    models: [compare_queries, test_tagger]
    token_model: [compare_queries, test_tagger]
    encoder: [test_tagger]
    taxonomy: [test_tagger]
  files: [filing, previous, predictions]
  example: {filing: sample/quarterly.htm, previous: sample/annual/bicycles.htm}

# What recordings of format 1 had no parameter for.
format_1_values:
  {benchmark_limit: none, subset_share: 1, subset_candidates: none, ask_unoffered: true, subsets_only: none, token_rows: false}

# Given the parameter on the left, a run takes no profile's value for those on the right.
gives_way_to:
  token_model: [more_token_models]

found:
  - The paper's best model
  - extracts facts with
  - SmolLM2-1.7B-Instruct extracts
  - Taking every number
  - The first candidate
  - The other facts' concepts
  - The verdict is on
  - It leaves out
  - The verdict does not show
  - loses the context of
  - Repairing it moves
