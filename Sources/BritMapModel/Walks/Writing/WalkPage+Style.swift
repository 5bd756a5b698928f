extension WalkPage {
    /// One column on a phone. With more room each picture stands beside its words, and paper has two columns.
    static let style: String = """
        :root { --ink: #26211c; --soft: #6b6258; --paper: #fbf8f1; --panel: #f1ebdd; --accent: #b81f78; }
        @media screen and (prefers-color-scheme: dark) {
          :root { --ink: #ece5d8; --soft: #a59c8e; --paper: #1b1917; --panel: #292521; --accent: #f582c0; }
        }
        * { box-sizing: border-box; }
        body { max-width: 48rem; margin: 0 auto; padding: 1.25rem 1rem 2rem; color: var(--ink);
          background: var(--paper); font: 1.0625rem/1.5 Georgia, serif; overflow-wrap: anywhere; }
        h1, h2, h3, .total, .facts, .contents, .leg, .links, .note, figcaption, footer {
          font-family: system-ui, sans-serif; }
        h1 { margin: 0 0 .4rem; font-size: 1.9rem; line-height: 1.15; }
        h2 { display: flex; margin: 0 0 .2rem; font-size: 1.35rem; line-height: 1.3; break-after: avoid; }
        h3 { margin: 0; font-size: 1.05rem; }
        p { margin: .6rem 0; }
        a { color: var(--accent); }
        figure { margin: .8rem 0; break-inside: avoid; }
        img { display: block; width: 100%; height: auto; border-radius: .5rem; }
        figcaption, footer { margin-top: .3rem; color: var(--soft); font-size: .78rem; }
        footer { margin-top: 2rem; }
        article + header { margin-top: 4rem; break-before: page; }
        section { display: flow-root; margin-top: 1.75rem; }
        .total { margin: 0; color: var(--accent); font-size: 1.15rem; font-weight: 600; }
        .facts { margin: 0; color: var(--soft); font-size: .9rem; break-after: avoid; }
        time { flex: none; margin-left: auto; padding: 0 .75rem; color: var(--accent); font-weight: 600; }
        .lead { font-style: italic; }
        .summary { font-weight: bold; }
        .note { padding-left: .75rem; border-left: 3px solid var(--accent); font-size: .95rem; }
        .number { flex: none; white-space: nowrap; margin-right: .5em; color: var(--paper);
          background: var(--accent); border-radius: 50%; font-weight: 600; text-align: center;
          font-size: .8em; width: 1.65em; height: 1.65em; line-height: 1.65; print-color-adjust: exact; }
        .contents { margin: 0; padding: 0; list-style: none; columns: 17rem; }
        .contents a { display: flex; padding: .3rem 0; color: inherit; line-height: 1.3; text-decoration: none;
          break-inside: avoid; }
        .links a { margin-right: 1rem; font-size: .9rem; }
        .leg { padding: .9rem 1rem; background: var(--panel); border-radius: .75rem; break-inside: avoid; }
        .leg ol { margin: .5rem 0 0; padding-left: 1.6rem; font-size: .98rem; }
        .leg li { margin: .3rem 0; text-wrap: pretty; }
        .leg li::marker { color: var(--soft); }
        .secret { display: block; color: var(--soft); font-size: .88rem; }
        @media print, (min-width: 40rem) {
          section figure { float: right; width: 44%; margin: .4rem 0 .4rem 1.25rem; }
        }
        @media print {
          @page { margin: 12mm; }
          :root { --paper: white; --panel: white; font-size: 8pt; }
          body { max-width: none; padding: 0; line-height: 1.3; }
          header { display: flow-root; }
          header figure { float: right; width: 50%; margin: 0 0 0 1.5rem; }
          header img { max-height: 8cm; object-fit: contain; }
          article { columns: 2; column-gap: 2rem; }
          article + header { margin-top: 0; }
          section, footer { margin-top: .9rem; }
          section figure { width: 34%; margin-left: .75rem; }
          p { margin: .3rem 0; }
          .leg { padding: .4rem .6rem; border: 1px solid #bbb; }
          .leg li { margin: 0; }
          .links, .leg figure { display: none; }
        }
        """
}
