mod breaker;
mod maker;
mod shared;

use crate::system::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play somebody's own version of a game, and report where it breaks the rules or the dialogue
    #[command(after_help = "\
Examples:
  mastermind referee maker --game classic ./mastermind
  mastermind referee maker --game bulls-cows --csv grades.csv --reports reports submissions/*/game
  mastermind referee maker --game classic --before Ann --separator ' ' 'python3 game.py'
  mastermind referee maker ./hw3

Without a rules option the game is alphabetic. That and gotw are held to their dialogues, word for
word. Any other game is judged by play alone.
This is no sandbox: a program can do whatever you can.")]
    #[command(mut_arg("game", |arg| arg.help("The game to start from; the options below override it")))]
    Maker(maker::Args),
    /// Play somebody's codebreaker against every secret, and set it beside the optimum
    #[command(after_help = "\
Examples:
  mastermind referee breaker 'python3 bot.py'
  mastermind referee breaker --plain --game bulls-cows --sample 200 ./ann ./bo
  mastermind referee breaker --guess 'guess is (\\d+)' --answer '{exact}\\n{misplaced}' ./chatty

Without further options, a codebreaker reads the events of `play --json`, and writes a guess a line.
This is no sandbox: a program can do whatever you can.")]
    Breaker(breaker::Args),
}

pub fn run(command: &Command) -> Result {
    match command {
        Command::Maker(args) => maker::run(args),
        Command::Breaker(args) => breaker::run(args),
    }
}
