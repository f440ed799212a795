about:
  order: 10
  title: "Adaptive Text Dreamer: navigating by imagining in words"
  question: Does an indoor agent follow instructions better if it imagines what lies ahead, filtered by its progress?
  primer: >-
    An agent follows a written route through a building. Two *branches* of a language model help its *policy* to pick
    each move: the *state* says which part of the route has been reached, and the *imagination* guesses what lies ahead.
    The state picks among those guesses. Here the agent reads captions in place of pictures. It *succeeds* if it stops
    within 3 m of the goal.
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times:
    sample: 39 s
    cpu: 8 min
    study: 58 min
    replay: 8 s
    paper: needs a GPU and image features (not run at full size)

profiles:
  sample: &sample
    corpus: sample
    models: [google/flan-t5-small]
    width: 64
    layers: 1
    queries: 3
    full_prompts: false
    warm_up_examples: 2000
    branch_examples: 32
    imitation_epochs: 8
    rollout_epochs: 0
    variant_epochs: 0
    rollout_weight: 0.1
    batch_size: 16
    learning_rate: 0.004
    seeds: 1
    oracle: true
    ablations: true
  cpu:
    <<: *sample
    corpus: r2r
    limit: 4000
    warm_up_examples: 20000
    branch_examples: 1000
    imitation_epochs: 3
    oracle: false
    ablations: false
  study:
    <<: *sample
    corpus: r2r
    warm_up_examples: 30000
    branch_examples: 2400
    imitation_epochs: 2.5
    seeds: 3
  paper:
    corpus: r2r
    models: [{name: google/flan-t5-xl, dtype: bfloat16}]
    qformer: Salesforce/instructblip-flan-t5-xl
    width: 768
    layers: 4
    queries: 32
    full_prompts: true
    warm_up_examples: 0
    branch_examples: 84000
    imitation_epochs: 1
    rollout_epochs: 28
    variant_epochs: 0
    rollout_weight: 5
    batch_size: 2
    learning_rate: 0.00004
    seeds: 1
    oracle: false
    ablations: true

demands:
  paper:
    models: [gpu]

own_work:
  parameters: [models, trajectories, graphs, episodes, views]
  values: {limit: null, ablations: true}
  # Trajectories alone are scored, and nothing is trained.
  gives_way_to: {trajectories: [models]}
  files: [trajectories, graphs, episodes]
  example:
    trajectories: sample/trajectories.json
    graphs: sample/connectivity
    episodes: sample/episodes.json
    models: none

found:
  - In the paper, an agent
  - They raise its success rate
  - This run cannot repeat that
  - The verdict is on a stand-in
  - In buildings that it has not seen
  - The two branches change
  - A far simpler policy
  - Perfect branches, which
