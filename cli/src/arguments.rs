//! The command line. The comments here are its help.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use crossflux::feed::{Format, Start};

const ENVIRONMENT: &str = "A STORE is a file, or a nats:// or tls:// URL. The credentials for NATS come from NATS_USER and \
    NATS_PASSWORD, NATS_TOKEN, NATS_CREDS or NATS_NKEY, and the files for TLS from NATS_CA, NATS_CERT and NATS_KEY.";

/// Shows and manages the feeds of Crossflux.
#[derive(Parser)]
#[command(name = "crossflux", bin_name = "crossflux", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub topic: Topic,
    /// Print JSON, one object a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Topic {
    /// Named streams in a file or on NATS
    #[command(subcommand, after_help = ENVIRONMENT)]
    Feed(Command),
}

#[derive(Args)]
pub struct Which {
    /// The name of a feed, or its handle
    pub feed: String,
    /// A file, or a nats:// or tls:// URL. Leave it out after a handle
    pub store: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the feeds in a store
    List {
        /// A file, or a nats:// or tls:// URL
        store: PathBuf,
    },
    /// Show a feed, and each subscription's lag and drops
    Info(Which),
    /// Print values, one a line, until the feed ends. It paces no publisher
    Tail {
        #[command(flatten)]
        which: Which,
        /// Start at earliest, latest or an offset [default: the last 10 values]
        #[arg(long, value_name = "PLACE", value_parser = parse::<Start>)]
        from: Option<Start>,
        /// Stop after this many values
        #[arg(long, short = 'n')]
        count: Option<u64>,
        /// Stop at the last value that is there now
        #[arg(long)]
        no_follow: bool,
    },
    /// Publish the lines of standard input, as fast as the subscriptions take them
    Publish {
        #[command(flatten)]
        which: Which,
        /// json, text or bytes. A feed that exists keeps its own, and a new one is json
        #[arg(long, value_parser = parse::<Format>)]
        codec: Option<Format>,
        /// Complete the feed afterwards
        #[arg(long)]
        complete: bool,
    },
    /// Set where a subscription resumes
    Seek {
        #[command(flatten)]
        which: Which,
        /// Its name. It must have no consumer
        #[arg(long, short, value_name = "NAME")]
        subscription: String,
        /// earliest, latest or an offset
        #[arg(long, value_name = "PLACE", value_parser = parse::<Start>)]
        to: Start,
    },
    /// Delete a feed with all its values, or one subscription
    Delete {
        #[command(flatten)]
        which: Which,
        /// Delete only this subscription. It must have no consumer
        #[arg(long, short, value_name = "NAME")]
        subscription: Option<String>,
    },
}

fn parse<T: std::str::FromStr<Err = crossflux::Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: crossflux::Error| error.to_string())
}
