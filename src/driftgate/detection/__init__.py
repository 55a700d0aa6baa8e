"""Which executions to score, and whether the scores have drifted: pure, so that a backtest is the live code."""
