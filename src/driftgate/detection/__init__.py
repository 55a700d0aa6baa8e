"""Decides which of an Agent's executions a judge should score, and whether the scores have drifted.

An LLM judge gives an execution (one request and its answer) a score from 0 to 100. Scores cost money, so only a few
are bought. Nothing here reads a clock, a database or a model: `guard` feeds it live traffic and `backtest` feeds it a
file, so a backtest runs the very code that runs live. docs/detectors.md has the user's view and the measurements.

How the parts fit
-----------------
An Agent has one `Watch`. It holds what the whole Agent shares: the `Sampler` (the budget), the free `Signals` and the
`Prior` (the allowance of false alarms). Scores go into series. The `Stream` is the series of all traffic and has the
baseline, and a `SliceSeries` is that of one tag value or version label. Each keeps the odds that it has changed.

1. `Watch.observe` takes each execution. The sampler earns a fraction of a credit and may tick, which gives each series
   a little prior weight. A shift in a free signal gives more. The series whose odds are worth a score gets a pick.
2. The caller has the judge score the pick, and hands the score to `Watch.add_score`.
3. The first scores become the baseline. Each later one multiplies the odds of its series by a likelihood ratio, and a
   detector then looks for drift or for a recovery. What happened comes back as `events`.
4. `Watch.follow_up` picks again at once if that score was low, which leads back to step 2.

Terms
-----
credit       The right to buy one score. Each execution earns `sampleRate` of one.
tick         A step of the sequential detector's clock, about one for each credit: a moment at which a drop may begin.
weight       The prior belief that a change began at some moment. A day has the same weight at any budget.
group        The executions of one end user or one conversation. A group gets at most one score an hour.
round        The picks that are made together, so that a judge can score them at once. At a small budget it is one.
free signal  What is known of every execution without a judge, such as its length, wording, errors and thumbs down.
release      The Agent's version, with the label that its application gives its own code.
baseline     A fixed summary of the scores taken as normal. Users see it, and the `window` detector compares with it.
reference    The baseline's scores and later healthy ones. The `sequential` detector compares new scores with them.
slice        The traffic with one value of a tag, or one version label. One that is known to be low is set *apart*.
surge        A time in which a slice has far more than its usual share of the traffic.
drift        A drop in the total score, in one slice or in one criterion, a wider spread, or a change of mix.

Read in this order
------------------
1. `models`, `events` and `drift`: what goes in and what comes out.
2. `watch`, `scoring`, `series` and `stream`: the state machine. They call the modules of steps 3 to 7.
3. `baseline`, `reference`, `baseline_promotion` and `releases`: what scores are compared with, and when that changes.
4. `detectors.window`: the simple detector, a moving mean.
5. The default detector. `detectors.permutation` gives likelihood ratios, `prior` gives weights, `detectors.evidence`
   adds them up (Shiryaev-Roberts), `detectors.sequential` decides, and `detectors.change_point` dates the change.
6. `sampling.sampler` and `sampling.pacing`: whether a score can be afforded. `sampling.policy`: whether one is
   wanted. `groups`: which executions count. `signals` and `wording`: the shifts (CUSUM) that make a score wanted.
7. `slices`: which slices are watched, their shares, and whether one of them accounts for a drop in the total.
8. `explanation`, `recheck` and `slice_status`: what an alert or a page says, and whether the judge is what changed.
9. `backtest` and `sensitivity`: a watch run on past and on simulated traffic.

A constant's comment says what it trades off. Few can be derived: most were tuned by simulation, so run
bench/traffic_shapes.py and bench/detector.py after changing one. The fields of `Watch`, at every depth, are stored as
JSON: see `guard.state`.
"""
