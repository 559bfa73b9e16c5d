"""Reasoning about a hidden fleet: counting layouts, choosing shots and looking ahead."""
