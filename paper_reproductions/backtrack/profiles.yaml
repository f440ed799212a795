about:
  order: 9
  title: "BacktrackAgent: undo a wrong GUI action"
  question: Does a GUI agent do better if it inspects each action's result, undoes bad actions and tries again?
  primer: >-
    An agent operates an app. With *backtracking* a *judger* looks at the result of each click, and undoes one that
    seems wrong. MiniWoB is a set of small web tasks. We test a small vision-language model on recorded steps, and
    *rankers*, which are simpler models, in a live browser and on DroidTask's recorded apps. The *scripted explorer* is a fixed rule with no model and no
    undo.
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times:
    sample: 25 s
    cpu: about 15 min
    study: about 95 min
    replay: 14 s
    paper: needs a GPU and episodes (not run at full size)

profiles:
  sample:
    corpus: sample
    folds: 3
    retrainings: 1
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
    retrainings: 2
    browser_tasks: &six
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
  paper:
    backbone: &qwen {name: Qwen/Qwen2-VL-7B-Instruct, dtype: bfloat16}
    epochs: 2
    loss_epochs: 2
    learning_rate: 0.0001
    batch_size: 2
    image_size: 1024
    corpus: droidtask
    folds: 5
    retrainings: 2
    browser_tasks: *six
    training_seeds: 100
    test_seeds: 200
    models: [*qwen]
    protocol: generate
    vision: true

demands:
  paper:
    models: [gpu, torchvision]

own_work:
  parameters: [models, episodes, backbone, demonstrations]
  values:
    {models: null, folds: null, training_seeds: null, protocol: generate, limit: 100, tuning_seeds: [12, 7], image_size: 512}

found:
  - held-out steps right
  - Backtracking changes step accuracy
  - The lead of backtracking over the scripted explorer
  - On recorded apps (all actions
  - On recorded apps (recorded actions
  - In the browser
  - A scripted explorer with no undo
