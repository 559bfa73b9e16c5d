"""The referee: the one place that decides, behind the page, the terminal and the offline app."""
