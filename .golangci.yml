version: "2"

run:
  tests: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gci]
  settings:
    gci:
      sections: [standard, default, localmodule]

linters:
  default: standard
  disable: [govet] # CI runs go vet itself
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - forcetypeassert
    - gocognit
    - gocritic
    - godox
    - gosec
    - intrange
    - misspell
    - modernize
    - nilerr
    - nilnil
    - noctx
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - testifylint
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting

  settings:
    # Imports go one way: cmd, server, api and web, app, service, league, then the pure packages.
    depguard:
      rules:
        pure:
          list-mode: strict
          files: ["${base-path}/matches/**", "${base-path}/scoring/**", "${base-path}/rules/**", "${base-path}/internal/files/plaintext/**", "!$test"]
          allow:
            - $gostd
            - golang.org/x/text
            - github.com/muster/muster/internal/files/plaintext
            - github.com/muster/muster/matches
            - github.com/muster/muster/scoring
            - github.com/muster/muster/rules
        matches:
          files: ["${base-path}/matches/**", "!$test"]
          deny:
            - {pkg: github.com/muster/muster/scoring, desc: &apart the pure packages do not import each other}
            - {pkg: github.com/muster/muster/rules, desc: *apart}
        scoring:
          files: ["${base-path}/scoring/**", "!$test"]
          deny:
            - {pkg: github.com/muster/muster/matches, desc: *apart}
            - {pkg: github.com/muster/muster/rules, desc: *apart}
        rules:
          files: ["${base-path}/rules/**", "!$test"]
          deny:
            - {pkg: github.com/muster/muster/matches, desc: *apart}
            - {pkg: github.com/muster/muster/scoring, desc: *apart}
        league:
          files: ["${base-path}/league/**", "!$test"]
          deny:
            - {pkg: gorm.io, desc: &plain league and league/view are libraries of plain values}
            - {pkg: github.com/muster/muster/internal/database, desc: *plain}
            - {pkg: github.com/muster/muster/internal/service, desc: *plain}
        plumbing:
          files: ["${base-path}/internal/{audit,auth,battlelog,database,fault,files,http,localtime,notify,odds,version}/**", "!$test"]
          deny:
            - {pkg: github.com/muster/muster/internal/service, desc: &above imports run down}
            - {pkg: github.com/muster/muster/internal/app, desc: *above}
            - {pkg: github.com/muster/muster/internal/api, desc: *above}
            - {pkg: github.com/muster/muster/internal/web, desc: *above}
            - {pkg: github.com/muster/muster/internal/server, desc: *above}
        services:
          list-mode: lax
          files: ["${base-path}/internal/service/**", "!$test"]
          allow:
            - github.com/muster/muster/internal/service/internal
          deny:
            - {pkg: github.com/muster/muster/internal/service/, desc: subjects share code through service/internal and league/view}
            - {pkg: github.com/muster/muster/internal/app, desc: *above}
            - {pkg: github.com/muster/muster/internal/api, desc: *above}
            - {pkg: github.com/muster/muster/internal/web, desc: *above}
            - {pkg: github.com/muster/muster/internal/server, desc: *above}
            - {pkg: github.com/gin-gonic/gin, desc: *above}
        app:
          files: ["${base-path}/internal/app/**", "!$test"]
          deny:
            - {pkg: github.com/muster/muster/internal/api, desc: *above}
            - {pkg: github.com/muster/muster/internal/web, desc: *above}
            - {pkg: github.com/muster/muster/internal/server, desc: *above}
        api:
          list-mode: lax
          files: ["${base-path}/internal/api/**", "!$test"]
          allow: &receipts
            - github.com/muster/muster/internal/database/idempotency
            - github.com/muster/muster/internal/database/ids
            - github.com/muster/muster/internal/database/stash
          deny:
            - {pkg: gorm.io, desc: &translate "api and web only translate: call a service"}
            - {pkg: github.com/muster/muster/internal/database, desc: *translate}
            - {pkg: github.com/muster/muster/internal/web, desc: *translate}
            - {pkg: github.com/muster/muster/internal/server, desc: *above}
        web:
          list-mode: lax
          files: ["${base-path}/internal/web/**", "!$test"]
          allow: *receipts
          deny:
            - {pkg: gorm.io, desc: *translate}
            - {pkg: github.com/muster/muster/internal/database, desc: *translate}
            - {pkg: github.com/muster/muster/internal/api, desc: *translate}
            - {pkg: github.com/muster/muster/internal/server, desc: *above}
        pages:
          files: ["${base-path}/internal/web/*/**", "!$test"]
          deny:
            - {pkg: github.com/muster/muster/internal/web/pages, desc: "subjects do not import each other: share through web/ui and the other tools"}
        product:
          files: ["!$test", "!**/testkit/**", "!**/*test/**"]
          deny:
            - {pkg: github.com/muster/muster/internal/testkit, desc: test code stays out of the binary}

    forbidigo:
      analyze-types: true
      forbid:
        - pattern: \.Save$ # on any type, since several embed gorm.DB
          msg: Save writes every column and ignores Where; use Create or Updates
        - pattern: \.AutoMigrate$
          msg: the schema changes only by a file in migrations/
        - pattern: ^time\.(Now|Since|Until)$
          msg: a pure package is told the time
        - pattern: ^rand\.(Exp|Float|Int|N$|Norm|Perm|Read|Seed|Shuffle|Text|Uint)
          msg: a pure package draws from a source that it seeds

    gocognit:
      min-complexity: 25

    gosec:
      excludes:
        - G104 # errcheck's job
        - G115 # flags every conversion between integer types
        - G304 # commands open the files that they are given
        - G404 # draws are seeded on purpose; secrets come from crypto/rand

    nolintlint:
      require-explanation: true
      require-specific: true

    testifylint:
      disable: [require-error, float-compare]

    thelper:
      test: {begin: false} # a scenario takes t too, and its own lines should be reported

  exclusions:
    generated: lax
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        text: a pure package
        path-except: ^(matches|scoring|rules)/
      - linters: [gosec, unparam]
        path: (_test\.go$|^internal/testkit/)
