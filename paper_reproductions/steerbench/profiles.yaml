about:
  order: 5
  title: "STEER-BENCH: steering a model toward a community's view"
  question: Once steered toward one of two communities, does a model answer as that community would?
  primer: >-
    Two online communities, the *sides*, answer the same multiple-choice questions differently. A model is shown
    *demonstrations* of one side's views, and should then answer as that side would. A score is the share of questions
    at which it does, with each question asked once for each side. A question is *contested* if the sides' answers differ.
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times:
    sample: 26 s
    cpu: 10 min
    study: about 2 h
    replay: 9 s
    paper: needs GPUs (not run at full size)

profiles:
  sample: &small
    corpus: sample
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    protocols: [likelihood]
    max_new_tokens: 8
    # The builder runs only on a table of comments, in own.ipynb.
    generator: HuggingFaceTB/SmolLM2-135M-Instruct
    builder: stepwise
    topics: 3
    min_comments: 3
    comments_shown: 3
    rounds: 1
  cpu:
    <<: *small
    corpus: released
    protocols: [likelihood, generate]
    topics_per_pair: 1
    generate_limit: 20
    tune: [abortion_prolife]
  study:
    <<: *small
    corpus: released
    models: [{name: HuggingFaceTB/SmolLM3-3B, thinking: false, dtype: bfloat16}]
    contested: 200
    shuffle: true
    configs: [vanilla, out_topic, subreddit, in_topic, other_side]
    paper_sample: 500
    max_new_tokens: 1024
  paper:
    corpus: released
    # The paper's open models. Its hosted ones are added with a base_url.
    models:
      # Those at 127.0.0.1 need several cards. env/slurm/serve starts vLLM for them.
      - Qwen/Qwen2.5-3B-Instruct
      - Qwen/Qwen2.5-7B-Instruct
      - Qwen/Qwen2.5-14B-Instruct
      - Qwen/Qwen2.5-32B-Instruct
      - {name: Qwen/Qwen2.5-72B-Instruct, base_url: "http://127.0.0.1:8101/v1", concurrency: 64, timeout: 1800}
      - meta-llama/Llama-3.2-3B-Instruct
      - meta-llama/Llama-3.1-8B-Instruct
      - {name: meta-llama/Llama-3.3-70B-Instruct, base_url: "http://127.0.0.1:8103/v1", concurrency: 64, timeout: 1800}
      - mistralai/Mistral-7B-Instruct-v0.3
    protocols: [generate, likelihood]
    max_new_tokens: 1024
    tune: [all]
    # All weights, as in the paper. Only these two fit on one 80 GB card that way.
    tune_models: [Qwen/Qwen2.5-3B-Instruct, meta-llama/Llama-3.2-3B-Instruct]
    tune_method: full
    # The paper's builder. Its Reddit comments are not released, so this runs only on a user's.
    generator: {name: gpt-4o, base_url: "https://api.openai.com/v1"}
    builder: json
    topics: 20
    min_comments: 200
    comments_shown: 50
    rounds: 4

demands:
  paper:
    models: [gpu]

# With the user's own `models`, these replace the profile's values.
with_models:
  paper: {tune: null}

# A run with other values than these is a substitute.
original:
  models:
    - Qwen/Qwen2.5-3B-Instruct
    - Qwen/Qwen2.5-7B-Instruct
    - Qwen/Qwen2.5-14B-Instruct
    - Qwen/Qwen2.5-32B-Instruct
    - Qwen/Qwen2.5-72B-Instruct
    - meta-llama/Llama-3.2-3B-Instruct
    - meta-llama/Llama-3.1-8B-Instruct
    - meta-llama/Llama-3.3-70B-Instruct
    - mistralai/Mistral-7B-Instruct-v0.3
  corpus: [released]
  benchmark: [null]
  comments: [null]
  contested: [null]
  shuffle: [null, false]

own_work:
  parameters: [models, comments, benchmark, tune]
  values:
    protocols: [likelihood]
    generate_limit: null
    max_new_tokens: 32
    tune: null
    tune_models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    generator: null
    builder: json
    topics: 20
    min_comments: 200
    comments_shown: 50
    rounds: 4
  # Comments alone build a benchmark, and ask no model.
  gives_way_to: {comments: [models]}
  files: [comments, benchmark]
  example:
    comments: sample/comments.csv
    domain: getting to work
    generator: HuggingFaceTB/SmolLM2-360M-Instruct

# What recordings of format 1 had no parameter for.
format_1_values: {paper_sample: none}

# Given the parameter on the left, a run takes no profile's value for those on the right.
gives_way_to:
  models: [tune_models, tune_method]
  contested: [topics_per_pair]
  comments: [tune, paper_sample]
  benchmark: [tune, paper_sample]

found:
  - In the paper, a community's
  - Here we ask
  - with a community's own demonstrations
  - With none it scores
  - With the opposite community's it scores
  - The baselines need no model
  - gap between own and opposite
  - By written replies and
  - On the whole benchmark
