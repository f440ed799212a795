about:
  order: 9
  title: "BacktrackAgent: undo a wrong GUI action"
  question: Does a GUI agent do better if it inspects each action's result, undoes bad actions and tries again?
  primer: >-
    An agent operates an app. Its *generator* proposes each click. With *backtracking* a *judger* looks at the result,
    and undoes a click that seems wrong. MiniWoB is a set of small web tasks, and DroidTask one of recorded Android apps.
    A small tuned vision-language model decides the claims. *Rankers* are simpler models in the same roles.
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times:
    sample: 25 s
    cpu: 61 s
    study: about 3 h (estimated)
    replay: 11 s
    paper: needs a GPU and episodes (not run at full size)

profiles:
  sample:
    corpus: sample
    folds: 3
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    protocol: likelihood
    vision: false
    limit: 2
    training_seeds: 30
    test_seeds: 50
    <<: &tuning {epochs: 1, loss_epochs: 0.4, learning_rate: 0.0005, batch_size: 2}
  cpu: &cpu
    corpus: droidtask
    folds: 5
    browser_tasks:
      [click-tab-2, click-tab-2-hard, click-collapsible-2-nodelay, navigate-tree, click-checkboxes, click-checkboxes-soft]
    training_seeds: 30
    test_seeds: 50
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    protocol: likelihood
    vision: false
    limit: 24
    <<: *tuning
  study:
    <<: *cpu
    models: null
    limit: null
    backbone: HuggingFaceTB/SmolVLM-256M-Instruct
    tuning_seeds: [12, 7]
    image_size: 192
    live_episodes: 150
  paper:
    backbone: {name: Qwen/Qwen2-VL-7B-Instruct, dtype: bfloat16}
    epochs: 2
    loss_epochs: 2
    learning_rate: 0.0001
    batch_size: 2
    image_size: 1024
    # For the rankers and for prompted models, if they are asked for.
    corpus: droidtask
    test_seeds: 200
    protocol: generate

demands:
  paper:
    backbone: [gpu, torchvision]

# With the user's own `models`, these replace the profile's values.
with_models:
  study: {live_episodes: null, training_seeds: null}
  paper: {vision: true}

own_work:
  parameters: [models, episodes, backbone, demonstrations]
  values:
    {models: null, folds: null, training_seeds: null, protocol: generate, limit: 100, tuning_seeds: [12, 7], image_size: 512}
  gives_way_to: {live_episodes: [limit]}
  files: [episodes]
  example: {episodes: sample/steps.csv, screen: [1080, 2400]}

# What recordings of format 1 had no parameter for.
format_1_values: {live_episodes: none}

found:
  - In the paper, backtracking adds
  - That cannot be rerun
  - web episodes with backtracking
  - tuned on MiniWoB, the generator gets
  - With rankers on MiniWoB
  - With rankers on droidtask, recorded actions
