- rule:
    name: L001
    message: A line may have 100 characters at most.
    flags: re.MULTILINE
    patterns:
      - ^.{101,}$
