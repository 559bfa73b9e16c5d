"""An agent as written for Kaggle's ConnectX. Try: sinkdrop arena examples/kaggle_agent.py easy"""


def agent(observation, configuration):
    """Play the open column nearest the middle."""
    middle = (configuration.columns - 1) / 2
    open_columns = [c for c in range(configuration.columns) if observation.board[c] == 0]
    return min(open_columns, key=lambda column: abs(column - middle))
