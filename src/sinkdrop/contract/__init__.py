"""Every request and answer, as JSON holds it. OpenAPI and the page's types are made from these."""
