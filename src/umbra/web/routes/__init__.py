"""One module for each job. Each has a list of ROUTES, which `umbra.web.app` gathers."""
