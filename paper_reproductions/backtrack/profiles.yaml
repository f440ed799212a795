about:
  order: 9
  cover: true
  title: "BacktrackAgent: undo a wrong GUI action"
  question: Does a GUI agent do better if it inspects each action's result, undoes bad actions and tries again?
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times: {sample: 30 s, cpu: 4 min, paper: needs a GPU (not run at full size)}
profiles:
  sample:
    corpus: sample
    folds: 3
    retrainings: 1
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    protocol: likelihood
    vision: false
    limit: 2
    test_seeds: 50
  cpu:
    corpus: droidtask
    folds: 5
    retrainings: 2
    browser_tasks: &four [click-tab-2, click-tab-2-hard, click-collapsible-2-nodelay, navigate-tree]
    training_seeds: 30
    test_seeds: 50
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    protocol: likelihood
    vision: false
    limit: 24
  study:
    corpus: droidtask
    folds: 5
    retrainings: 2
    browser_tasks: [click-tab-2, click-tab-2-hard, click-collapsible-2-nodelay, navigate-tree, click-checkboxes, click-checkboxes-soft]
    training_seeds: 30
    test_seeds: 50
    backbone: HuggingFaceTB/SmolVLM-256M-Instruct
    tuning_seeds: [12, 7]
    epochs: 1
    loss_epochs: 0.4
    learning_rate: 0.0005
    batch_size: 2
    image_size: 192
  paper:
    corpus: droidtask
    folds: 5
    retrainings: 2
    browser_tasks: *four
    training_seeds: 100
    test_seeds: 200
    models: [Qwen/Qwen2-VL-7B-Instruct]
    protocol: generate
    vision: true
demands:
  paper:
    models: [gpu]
own_work:
  parameters: [models, episodes]
  values: {protocol: generate, limit: 100}
found: [With all actions, With recorded actions, In the browser, add up to]
