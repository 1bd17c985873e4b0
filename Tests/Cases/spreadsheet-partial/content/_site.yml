variables: {company: Example Ltd}
