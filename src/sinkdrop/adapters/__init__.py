"""The games as environments for training a bot. docs/training.md is the manual.

`batch`, `gymnasium` and `pettingzoo` each have an `env`, and `player` turns a trained agent into a
bot. All of them use the actions and observations of `encoding`.
"""
