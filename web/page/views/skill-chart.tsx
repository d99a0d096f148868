// The player's skill in each of their latest games.

import type { JSX } from "preact";
import type { ScoreView } from "../../pkg/mastermind_web";

const [WIDTH, HEIGHT, MARGIN] = [260, 100, 6];

export function SkillChart({ scores, trend }: { scores: ScoreView[]; trend: string }): JSX.Element {
  const x = (index: number): number => ((index + 0.5) * WIDTH) / scores.length;
  const y = (skill: number): number => MARGIN + (1 - skill / 100) * (HEIGHT - 2 * MARGIN);
  return (
    <figure class="chart">
      <figcaption>
        <b>Are you getting better?</b> {trend}
      </figcaption>
      <div class="scale" aria-hidden="true">
        <span>100</span>
        <span>0</span>
      </div>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Skill, oldest first: ${scores.map(({ skill }) => skill).join(", ")}`}
      >
        <path class="rule" d={`M0 ${y(100)}H${WIDTH}M0 ${y(0)}H${WIDTH}`} />
        <polyline points={scores.map((game, index) => `${x(index)},${y(game.trend)}`).join(" ")} />
        {scores.map(({ skill, when }, index) => (
          <circle cx={x(index)} cy={y(skill)} r="3">
            <title>{`${when}: ${skill} of 100`}</title>
          </circle>
        ))}
      </svg>
      <p class="note span" aria-hidden="true">
        <span>{scores[0]?.when}</span>
        <span>{scores.length > 1 && scores.at(-1)?.when}</span>
      </p>
      <p class="note">
        Each dot is a game. Best play scores 100, whatever the luck. The line is the trend.
      </p>
    </figure>
  );
}
