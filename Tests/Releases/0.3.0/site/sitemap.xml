<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.com/legal/</loc></url>
<url><loc>https://example.com/legal/terms/history/</loc></url>
<url><loc>https://example.com/legal/vendors/history/</loc></url>
<url><loc>https://example.com/legal/use/data/</loc></url>
<url><loc>https://example.com/legal/terms/</loc><lastmod>2025-06-01</lastmod></url>
<url><loc>https://example.com/legal/vendors/</loc><lastmod>2025-04-01</lastmod></url>
</urlset>
