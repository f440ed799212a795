# The paper's own tables and figures, as far as they are known.
read: part
available: >-
  Parts of the text and some appendix tables were read. Reviews of it, and recall of similar systems, stand in for the
  rest.
entries:
  - name: The main results on Mobile3M and Auto-UI
    section: The paper's method, tuned
    basis: measured
    ours: analogue
    results: [tables/tuned, figures/tuned]
    paper_profile: part
    lacking: It needs -p demonstrations. The authors' splits are not released, and no rival agent or free run is scored.
  - name: The ablation of backtracking, the detectors and the losses
    section: The paper's method, tuned
    basis: measured
    ours: analogue
    results: [tables/tuned, tables/main]
    paper_profile: part
    lacking: The verifier and the judger are taken apart only for the rankers.
  - name: Actual against simulated execution
    section: Rankers on recorded apps
    basis: measured
    ours: analogue
    results: [tables/main, figures/apps]
    paper_profile: part
    lacking: It is measured for the rankers. For the tuned model, run once with the folder's results and once without.
  - name: The speed of a step
    section: The paper's method, tuned
    basis: measured
    ours: analogue
    results: [tables/tuned]
    paper_profile: part
    lacking: Attempts a step stand in for seconds.
  - name: Error detection and recovery
    section: The paper's method, tuned
    basis: measured
    ours: analogue
    results: [tables/tuned_recovery, tables/tuned_judger]
    paper_profile: part
    lacking: It is on the episodes that you give.
  - name: Table 7, accuracy by action type
    section: Rankers on recorded apps
    basis: measured
    ours: analogue
    results: [tables/table_7, tables/tuned_action_types]
    paper_profile: part
    lacking: It is on the episodes that you give.
  - name: The stability table
    section: Rankers on recorded apps
    basis: measured
    ours: analogue
    results: [tables/stability]
    paper_profile: part
    lacking: Only the rankers are trained again. For the tuned model, run with another seed.
  - name: Figures 1, 4 and 7, example flows
    section: Whole episodes, at equal budgets
    basis: measured
    ours: analogue
    results: [figures/episode]
    paper_profile: part
    lacking: We show one episode of MiniWoB.
cautions:
  - The authors' splits are not released, so no cell can equal a published one, and every verdict rests on a substitute.
guessed:
  - The backbone, the two losses and their weights are recalled, and could not be checked.
  - The training settings are unknown, apart from the epochs. Ours are LoRA of rank 16.
