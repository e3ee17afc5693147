import { say } from "../words/say.ts";
import { ContestLink } from "./contest-link.tsx";
import { CODEFORCES, type Contest, EULER } from "./contests.ts";

export function NextProblems() {
  const { winner, loser } = EULER;
  const piles = [...new Set([...winner, ...loser])];
  return (
    <>
      <h3>{say("lesson-further-heading")}</h3>
      <div class="abreast">
        <NextProblem contest={CODEFORCES} tableLabel={say("lesson-codeforces-table")}>
          {say("lesson-codeforces")}
        </NextProblem>
        <NextProblem contest={EULER} tableLabel={say("lesson-euler-table")}>
          {say("lesson-euler", { piles, winner, loser })}
        </NextProblem>
      </div>
    </>
  );
}

function NextProblem(props: { contest: Contest; tableLabel: string; children: string }) {
  const { name, url, tableLink } = props.contest;
  return (
    <div>
      <ContestLink url={url}>{name}</ContestLink>
      <p>{props.children}</p>
      <a class="link" href={tableLink} data-reveals=".table">
        {props.tableLabel}
      </a>
    </div>
  );
}
