about:
  order: 10
  title: "Adaptive Text Dreamer: navigating by imagining in words"
  question: Does an indoor agent follow instructions better if it imagines what lies ahead, filtered by its progress?
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times: {sample: 1 min, cpu: 14 min on one core, paper: needs a GPU and image features (not run at full size)}
profiles:
  sample:
    corpus: sample
    models: [google/flan-t5-small]
    width: 64
    layers: 2
    queries: 2
    full_prompts: false
    branch_examples: 32
    imitation_epochs: 12
    rollout_epochs: 2
    rollout_weight: 0.1
    variant_epochs: 0.3
    batch_size: 16
    learning_rate: 0.002
    ablations: true
  cpu:
    corpus: r2r
    models: [google/flan-t5-small]
    width: 64
    layers: 2
    queries: 2
    full_prompts: false
    branch_examples: 1000
    imitation_epochs: 3
    rollout_epochs: 0.7
    rollout_weight: 0.1
    variant_epochs: 0.05
    batch_size: 16
    learning_rate: 0.002
    ablations: true
  paper:
    corpus: r2r
    models: [{name: google/flan-t5-xl, dtype: bfloat16}]
    width: 768
    layers: 4
    queries: 32
    full_prompts: true
    branch_examples: 34287
    imitation_epochs: 1
    rollout_epochs: 35
    rollout_weight: 5
    variant_epochs: 35
    batch_size: 2
    learning_rate: 0.00001
    ablations: true
demands:
  paper:
    models: [gpu]
own_work:
  parameters: [models, trajectories, graphs, episodes, views]
  values: {}
found: [are not shortest paths, ATD has an SR, The two branches change]
