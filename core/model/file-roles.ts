/** What a file is to its project, going by its path from the project's folder, written with "/". */

const anyOf = (...patterns: readonly RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"));

const TEST = anyOf(
  /(^|\/)(tests?|testdata|__(tests|mocks|fixtures|snapshots)__|tap-snapshots)\/|^(spec|e2e|cypress)\//,
  /(^|\/)(test_[^/]*\.py|test-[^/]*\.[cm]?js|conftest\.py|tests?\.(py|[cm]?[jt]s))$/,
  /\.(test|spec|test-d)\.[cm]?[jt]sx?$|_test\.(py|go|[cm]?[jt]s)$/,
);

/** Nothing here runs in the product: documents, benchmarks, and the settings of git, CI, editors, linters and test runners. */
const NO_CODE = anyOf(
  /\.(md|markdown|rst|adoc|pyi|d\.[cm]?ts|bench\.[cm]?[jt]sx?)$|(^|\/)py\.typed$|^(docs?|bench(marks?)?)\//,
  /(^|\/)(LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CHANGE(S|LOG)|HISTORY|NEWS|README|CODEOWNERS)(-[\w-]+|\.txt)?$/,
  /(^|\/)\.(github|gitlab|circleci|buildkite|ci|husky|changeset|vscode|idea|devcontainer|polyform)\//,
  /(^|\/)(\.git(ignore|attributes|keep|-blame-ignore-revs)|\.mailmap|\.editorconfig|\.(eslint|prettier)ignore)$/,
  /(^|\/)(\.(gitlab-ci|travis|pre-commit-config|readthedocs)|\.?codecov|appveyor|azure-pipelines|mkdocs)\.ya?ml$/,
  /(^|\/)(\.(eslint|prettier|stylelint|mocha|nyc|tap|pylint|coverage)rc(\.\w+)?|\.flake8|Jenkinsfile|noxfile\.py)$/,
  /(^|\/)((eslint|prettier|jest|vitest|playwright)\.config\.\w+|(biome|renovate)\.json\w?)$/,
  /(^|\/)(requirements[-_](dev|tests?|docs?|lint|mypy)\.txt|\.?release-please-\w+\.json)$/,
  /(^|\/)((tox|pytest|\.?mypy)\.ini|(\.?ruff|polyform)\.toml)$/,
);

const SOURCE = /\.(py|[cm]?[jt]s|[jt]sx)$/;
const BUILT = /(^|\/)(node_modules|site-packages|dist)\/|\.min\.[cm]?js$/;
const BUILD_SCRIPT = /^setup\.py$|(^|\/)(babel|vite|rollup|webpack|tsup|build)\.config\.[cm]?[jt]s$/;

/** A test, or something that only tests use. */
export const isTest = (path: string): boolean => TEST.test(path);

/** Whether a change to it may change what the product does. It may be in any language, or data. */
export const canMatter = (path: string): boolean => !isTest(path) && !NO_CODE.test(path);

/** The project's own source, in a language whose functions `diff` can call. */
export const isProductCode = (path: string): boolean =>
  SOURCE.test(path) && canMatter(path) && !BUILT.test(path) && !BUILD_SCRIPT.test(path);
