language: en
look:
  logo: logo.svg
  dark_logo: dark.svg
  footer: © {{ company }}
variables: {company: Example <Ltd>}
